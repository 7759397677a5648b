/** What has been entered on the score sheet. It is kept in this browser. */

import { stored } from "../../../ui/stored";
import type { SheetPlayer, SheetShip } from "../generated/score_sheet";

export type Count = Exclude<keyof SheetPlayer, "ships">;

export interface Entry extends SheetPlayer {
  name: string;
}

export const PLAYERS = { least: 2, most: 4 };
export const MOST_SHIPS = 4;

const RANGES: Partial<Record<Count, readonly [number, number]>> = {
  vp: [0, 999],
  wings: [1, 4],
  reputation: [0, 18],
  columns: [0, 3],
};
export const rangeOf = (count?: Count) => (count && RANGES[count]) ?? ([0, 99] as const);

const COUNTS = [
  "vp",
  "food",
  "oxygen",
  "fuel",
  "money",
  "ads",
  "cards",
  "blueprints",
  "wings",
  "cubes",
  "earlier_cubes",
  "reputation",
  "columns",
] as const satisfies Count[];

export function clamp(found: unknown, [least, most]: readonly [number, number]): number {
  return Math.max(least, Math.min(most, Math.trunc(Number(found)) || 0));
}

export const shipFrom = (found?: Partial<SheetShip> | null): SheetShip => ({
  segments: clamp(found?.segments, rangeOf()),
  cockpit: clamp(found?.cockpit, rangeOf()),
  launched: found?.launched !== false,
});

/** Whatever is missing or damaged starts afresh. */
export function entryFrom(found?: Partial<Entry> | null): Entry {
  const counts = COUNTS.map((count) => [count, clamp(found?.[count], rangeOf(count))]);
  return {
    ...(Object.fromEntries(counts) as Record<Count, number>),
    name: typeof found?.name === "string" ? found.name : "",
    ships: (Array.isArray(found?.ships) ? found.ships : [null]).slice(0, MOST_SHIPS).map(shipFrom),
  };
}

function entriesFrom(found: unknown): Entry[] {
  const kept = Array.isArray(found) ? found : [];
  const length = clamp(kept.length, [PLAYERS.least, PLAYERS.most]);
  return Array.from({ length }, (_, place) => entryFrom(kept[place]));
}

/** In turn order. */
export const entries = stored("score-sheet", entriesFrom);

export const nameAt = (place: number): string =>
  entries.value[place]?.name.trim() || `Player ${place + 1}`;

export function updateEntry(place: number, change: Partial<Entry>): void {
  entries.value = entries.value.with(place, { ...entryFrom(entries.value[place]), ...change });
}
