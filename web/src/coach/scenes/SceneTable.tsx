/** A `Table` of which the server stores nothing. It answers each move with scenes to show. */

import { batch, computed, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import type { GamePage, LogLine, Outcome, PlayOptions, Seat, Table } from "../../contract/game";
import type { Declined, Scene } from "../../generated/lessons";
import type { Refusal } from "../../generated/server";
import { causeOf, request } from "../../shell/client/api";
import { Playback } from "../../shell/live/playback";
import { openRules } from "../../shell/rules/RulesLayer";
import { animateMoves, scaled } from "../../ui/motion";
import { RuleLink } from "../../ui/RuleLink";
import { dismissToast, toast } from "../../ui/toast";

const LEAST_DWELL_MS = 600;
const NO_PAUSE: Outcome = { ok: false, cause: "No clock is running here.", rule: null };

interface Scenes {
  type: "state";
  scenes: Scene[];
}

class DeclinedError extends Error {
  constructor(readonly declined: Declined) {
    super(declined.cause);
  }
}

export async function fetchScenes<State extends Scenes>(path: string, place: object) {
  const answer = await request<State | Declined>(path, place);
  if (answer.type === "declined") throw new DeclinedError(answer);
  return answer;
}

export interface Setting {
  id: string;
  game: string;
  seat: number;
  /** Any more than the game has are left out. */
  seats: readonly Seat[];
  page: GamePage;
  catalogue: unknown;
}

export const named = (...names: string[]): Seat[] => names.map((name) => ({ name, bot: null }));

interface Frame<State> {
  scene: Scene;
  /** Set only on the last scene of an answer. */
  state: State | null;
}

const lastOf = <State extends Scenes>(state: State): Frame<State> => ({
  scene: state.scenes.at(-1) as Scene,
  state,
});

/** The lines that `log` adds to `before`, if it goes on from there at all. */
function added(before: readonly LogLine[], log: readonly LogLine[]): LogLine[] {
  return before.every(({ text }, at) => log[at]?.text === text) ? log.slice(before.length) : [];
}

export abstract class SceneTable<State extends Scenes> implements Table {
  readonly scripted = true;
  private readonly frame: Signal<Frame<State>>;
  private requests: Promise<unknown> = Promise.resolve();
  private readonly unanswered = signal(0);
  private readonly playback = new Playback<Frame<State>>({
    show: (frame) => this.show(frame),
    shouldSkip: () => document.hidden,
  });

  /** Where the player is, or null while the rivals or the cards are playing. */
  readonly state = computed(() => this.frame.value.state);
  /** Counts jumps, after each of which the game's page is remounted. */
  readonly jumpCount = signal(0);

  readonly id: string;
  readonly game: string;
  readonly page: GamePage;
  readonly catalogue: unknown;
  readonly seat: ReadonlySignal<number>;
  readonly seats: ReadonlySignal<readonly Seat[]>;
  readonly automata = computed(() => this.frame.value.scene.automata);
  readonly view = computed(() => this.frame.value.scene.view);
  readonly offers = computed(() => this.frame.value.scene.offers);
  readonly toMove = computed(() => this.frame.value.scene.to_move);
  readonly log = computed(() => this.frame.value.scene.log);
  readonly newEvents = signal<readonly LogLine[]>([]);
  readonly over = signal(false);
  readonly rematchMade = signal(false);
  readonly undoable = signal(0);
  readonly deadline = signal(null);
  readonly paused = signal(false);
  readonly canPause = signal(false);
  readonly busy = computed(() => this.unanswered.value > 0);

  constructor(
    { id, game, seat, seats, page, catalogue }: Setting,
    /** The newest state, whose scenes may still be playing. */
    protected latest: State,
  ) {
    [this.id, this.game, this.page, this.catalogue] = [id, game, page, catalogue];
    this.frame = signal(lastOf(latest));
    this.seat = signal(seat);
    this.seats = computed(() => {
      const { players } = this.view.value as { players: unknown[] };
      return seats.slice(0, players.length - this.automata.value.length);
    });
  }

  /** Asks the server where a move leads from the latest state. */
  protected abstract stateAfter(move: string, joined: boolean): Promise<State>;
  abstract whyNot(things: readonly string[]): Promise<Refusal>;
  abstract undo(count?: number): Promise<Outcome>;

  play = async (moves: string | readonly string[], { quiet, joined }: PlayOptions = {}) => {
    for (const [place, move] of [moves].flat().entries()) {
      const act = async () => this.playScenes(await this.stateAfter(move, joined || place > 0));
      const outcome = await this.enqueue(act, quiet);
      if (!outcome.ok) return outcome;
    }
    return { ok: true } as const;
  };

  setPaused = async () => NO_PAUSE;
  rematch = async () => {};
  delayUpdates = (ms: number): (() => void) => this.playback.hold(scaled(ms));
  openRules = (rule?: string): void => openRules(this.game, rule);

  stop(): void {
    this.playback.stop();
  }

  protected reach(state: State): void {
    this.latest = state;
  }

  /** Resolves once the first scene is shown. */
  protected async playScenes(state: State): Promise<void> {
    const { scenes } = state;
    this.reach(state);
    const [first, ...rest] = scenes.map((scene) => ({
      scene,
      state: scene === scenes.at(-1) ? state : null,
    }));
    if (first) this.playback.push(first);
    const shown = this.playback.caughtUp();
    for (const frame of rest) this.playback.push(frame);
    await shown;
  }

  /** Shows a state without the scenes that lead to it. */
  protected showAtOnce(state: State, remount: boolean): void {
    this.reach(state);
    batch(() => {
      this.frame.value = lastOf(state);
      this.newEvents.value = [];
      if (remount) this.jumpCount.value++;
    });
  }

  /** Runs requests one at a time, each after the scenes of the one before have been shown. */
  protected enqueue(act: () => Promise<void>, quiet = false): Promise<Outcome> {
    dismissToast();
    this.unanswered.value = this.unanswered.peek() + 1;
    const outcome = this.requests
      .then(() => this.playback.caughtUp())
      .then(act)
      .then(
        (): Outcome => ({ ok: true }),
        (error: unknown) => this.refused(error, quiet),
      )
      .finally(() => {
        this.unanswered.value = this.unanswered.peek() - 1;
      });
    this.requests = outcome;
    return outcome;
  }

  private show(frame: Frame<State>): number {
    const newEvents = added(this.log.peek(), frame.scene.log);
    animateMoves(() =>
      batch(() => {
        this.frame.value = frame;
        this.newEvents.value = newEvents;
      }),
    );
    if (frame.state || newEvents.length === 0) return 0;
    return scaled(Math.max(LEAST_DWELL_MS, this.page.dwellMs?.(frame.scene.view, newEvents) ?? 0));
  }

  private refused(error: unknown, quiet: boolean): Outcome {
    const [cause, rule] = [
      causeOf(error),
      error instanceof DeclinedError ? error.declined.rule : null,
    ];
    if (!quiet)
      toast(
        <>
          {cause} {rule && <RuleLink table={this} rule={rule} />}
        </>,
      );
    return { ok: false, cause, rule };
  }
}
