/** The `Table` of a puzzle, or of a decision tried again: free play from one position, with undo. */

import { computed, signal } from "@preact/signals";
import type { Outcome } from "../../contract/game";
import type { AttemptState } from "../../generated/puzzles";
import type { Refusal } from "../../generated/server";
import { request } from "../../shell/client/api";
import { fetchScenes, SceneTable, type Setting } from "../scenes/SceneTable";

/** A line from the start, of which the player is shown the next move, or one after another. */
interface Help {
  kind: "nudge" | "answer";
  line: readonly string[];
}

const sharedLength = (a: readonly string[], b: readonly string[]) =>
  [...a, null].findIndex((move, at) => move !== b[at]);

export class AttemptTable<State extends AttemptState = AttemptState> extends SceneTable<State> {
  /** How many moves came before each gesture. */
  private gestures: number[] = [];
  readonly help = signal<Help | null>(null);
  /** Whether the answer has been shown since the player last started. */
  readonly answerShown = signal(false);

  /** The move that is pointed at. */
  readonly due = computed(() => {
    const [state, line] = [this.state.value, this.help.value?.line ?? []];
    if (!state || state.ended || sharedLength(state.moves, line) < state.moves.length) return null;
    return line[state.moves.length] ?? null;
  });

  constructor(
    readonly attempt: "puzzle" | "retry",
    setting: Setting,
    /** The route that plays it, and what names the position there. */
    private readonly path: string,
    private readonly place: object,
    first: State,
  ) {
    super(setting, first);
  }

  /** Asks a route below its own about the present position. */
  ask<T>(question: string, more: object = {}): Promise<T> {
    return request(`${this.path}/${question}`, {
      ...this.place,
      moves: this.latest.moves,
      ...more,
    });
  }

  whyNot = (things: readonly string[]): Promise<Refusal> => this.ask("why-not", { things });

  undo = (count = 1): Promise<Outcome> =>
    this.enqueue(() => this.goBack(this.gestures.at(-count) ?? 0));

  startAgain(): Promise<Outcome> {
    return this.enqueue(async () => {
      await this.goBack(0);
      this.help.value = null;
      this.answerShown.value = false;
    });
  }

  /** Takes back any moves that are not on the line, and points at its next one. */
  follow(kind: Help["kind"], find: () => Promise<readonly string[]>): Promise<Outcome> {
    return this.enqueue(async () => {
      const [line, { moves }] = [await find(), this.latest];
      const kept = kind === "answer" ? 0 : sharedLength(moves, line);
      if (kept < moves.length) await this.goBack(kept);
      this.help.value = { kind, line: kind === "answer" ? line : line.slice(0, kept + 1) };
      if (kind === "answer") this.answerShown.value = true;
    });
  }

  protected async stateAfter(move: string, joined: boolean): Promise<State> {
    const { moves } = this.latest;
    const state = await fetchScenes<State>(this.path, { ...this.place, moves, move });
    if (!joined || this.gestures.length === 0) this.gestures.push(moves.length);
    this.undoable.value = this.gestures.length;
    return state;
  }

  private async goBack(kept: number): Promise<void> {
    const moves = this.latest.moves.slice(0, kept);
    this.showAtOnce(await fetchScenes<State>(this.path, { ...this.place, moves }), kept === 0);
    this.gestures = this.gestures.filter((before) => before < kept);
    this.undoable.value = this.gestures.length;
  }
}
