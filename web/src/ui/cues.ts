/** Plays the sounds that a game gives for each update of a table. */

import { untracked } from "@preact/signals";
import { useEffect } from "preact/hooks";
import type { Cue, GamePage, Table } from "../contract/game";
import { scaled } from "./motion";
import { playEffect } from "./speaker";

const LEAST_GAP_MS = 90;

/** Of cues that would sound together the last is kept, unless it is minor and another is not. */
export function thinned(cues: readonly Cue[], hurried: boolean): Cue[] {
  const latestFirst = cues.toReversed();
  const major = latestFirst.filter(({ minor }) => !minor);
  const minor = hurried ? [] : latestFirst.filter(({ minor }) => minor);
  const kept: Cue[] = [];
  for (const cue of [...major, ...minor])
    if (kept.every(({ at }) => Math.abs(at - cue.at) >= LEAST_GAP_MS)) kept.push(cue);
  return kept.sort((a, b) => a.at - b.at);
}

/** Only updates that come after this call sound. The returned function stops it. */
export function followCues(table: Table, page: Pick<GamePage, "cues">): () => void {
  let timers: number[] = [];
  let [heard, lines] = [table.newEvents.peek(), table.log.peek().length];
  const dropWaiting = () => {
    timers.forEach(clearTimeout);
    timers = [];
  };
  const unsubscribe = table.newEvents.subscribe((events) => {
    if (events === heard) return;
    // After an undo or a jump, what was about to sound is no longer on show.
    if (table.log.peek().length !== lines + events.length) dropWaiting();
    [heard, lines] = [events, table.log.peek().length];
    if (events.length === 0 || table.catchingUp?.peek()) return;
    const cues = untracked(() => page.cues?.(table.view.value, events) ?? []);
    for (const { sound, at } of thinned(cues, scaled(1) < 1))
      timers.push(window.setTimeout(() => playEffect(sound), at));
  });
  return () => {
    unsubscribe();
    dropWaiting();
  };
}

export function Cues({ table }: { table: Table & { page: GamePage } }) {
  useEffect(() => followCues(table, table.page), [table]);
  return null;
}
