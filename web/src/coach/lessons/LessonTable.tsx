/** The `Table` of a lesson. The server plays the script; this keeps the place and shows scenes. */

import { batch, computed, type Signal, signal } from "@preact/signals";
import type { GamePage, LogLine, Outcome, PlayOptions, Table } from "../../contract/game";
import type {
  Declined,
  LessonInfo,
  LessonPlace,
  LessonState,
  Scene,
} from "../../generated/lessons";
import type { Refusal } from "../../generated/server";
import { causeOf, request } from "../../shell/client/api";
import { Playback } from "../../shell/live/playback";
import { openRules } from "../../shell/rules/RulesLayer";
import { animateMoves, scaled } from "../../ui/motion";
import { RuleLink } from "../../ui/RuleLink";
import { dismissToast, toast } from "../../ui/toast";
import { type Place, saveProgress } from "./progress";

const NAMES = ["You", "Vega", "Rigel", "Lyra"];
const LEAST_DWELL_MS = 600;
const NO_UNDO: Outcome = { ok: false, cause: "In a lesson, go back a step instead.", rule: null };

class DeclinedError extends Error {
  constructor(readonly declined: Declined) {
    super(declined.cause);
  }
}

export async function fetchLessonState(place: LessonPlace): Promise<LessonState> {
  const answer = await request<LessonState | Declined>("lessons", place);
  if (answer.type === "declined") throw new DeclinedError(answer);
  return answer;
}

interface Frame {
  scene: Scene;
  /** Set only on the last scene of an answer. */
  state: LessonState | null;
}

const lastOf = (state: LessonState): Frame => ({ scene: state.scenes.at(-1) as Scene, state });

/** The lines that `log` adds to `before`, if it goes on from there at all. */
function added(before: readonly LogLine[], log: readonly LogLine[]): LogLine[] {
  return before.every(({ text }, at) => log[at]?.text === text) ? log.slice(before.length) : [];
}

export class LessonTable implements Table {
  readonly scripted = true;
  private readonly frame: Signal<Frame>;
  /** The newest place, whose scenes may still be playing. */
  private place: Place;
  private requests: Promise<unknown> = Promise.resolve();
  private readonly unanswered = signal(0);
  private readonly playback = new Playback<Frame>({
    show: (frame) => this.show(frame),
    shouldSkip: () => document.hidden,
  });

  /** Where the learner is, or null while the rivals or the cards are playing. */
  readonly state = computed(() => this.frame.value.state);
  /** Counts jumps to another step, after each of which the game's page is remounted. */
  readonly jumpCount = signal(0);

  readonly id: string;
  readonly game: string;
  readonly seat = signal(0);
  readonly seats = computed(() => {
    const { players } = this.view.value as { players: unknown[] };
    const seats = players.length - this.automata.value.length;
    return NAMES.slice(0, seats).map((name) => ({ name, bot: null }));
  });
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
    readonly lesson: LessonInfo,
    readonly page: GamePage,
    readonly catalogue: unknown,
    first: LessonState,
  ) {
    this.id = lesson.name;
    this.game = lesson.game;
    this.frame = signal(lastOf(first));
    this.place = first;
  }

  play = async (moves: string | readonly string[], { quiet }: PlayOptions = {}) => {
    for (const move of [moves].flat()) {
      const outcome = await this.enqueue(async () => {
        const { step, moves: before } = this.place;
        const state = await fetchLessonState({ lesson: this.id, step, moves: before, move });
        await this.playScenes(state);
      }, quiet);
      if (!outcome.ok) return outcome;
    }
    return { ok: true } as const;
  };

  whyNot = (things: readonly string[]): Promise<Refusal> => {
    const { step, moves } = this.place;
    return request("lessons/why-not", { lesson: this.id, step, moves, things });
  };

  undo = async () => NO_UNDO;
  setPaused = async () => NO_UNDO;
  rematch = async () => {};
  delayUpdates = (ms: number): (() => void) => this.playback.hold(scaled(ms));
  openRules = (rule?: string): void => openRules(this.game, rule);

  /** Goes on to the next step, and shows what happens before it asks anything. */
  forward(): Promise<Outcome> {
    const step = this.place.step + 1;
    return this.enqueue(async () => {
      const state = await fetchLessonState({ lesson: this.id, step });
      if (this.lesson.steps[step - 1]?.asks) this.jumpCount.value++;
      await this.playScenes(state);
    });
  }

  /** Goes straight to a step, without playing the scenes that lead to it. */
  jumpTo(step: number): Promise<Outcome> {
    return this.enqueue(async () => {
      const state = await fetchLessonState({ lesson: this.id, step });
      this.savePlace(state);
      batch(() => {
        this.frame.value = lastOf(state);
        this.newEvents.value = [];
        this.jumpCount.value++;
      });
    });
  }

  stop(): void {
    this.playback.stop();
  }

  private savePlace(state: LessonState): void {
    this.place = state;
    saveProgress(this.id, state, state.step === this.lesson.steps.length - 1);
  }

  /** Resolves once the first scene is shown. */
  private async playScenes(state: LessonState): Promise<void> {
    const { scenes } = state;
    this.savePlace(state);
    const [first, ...rest] = scenes.map((scene) => ({
      scene,
      state: scene === scenes.at(-1) ? state : null,
    }));
    if (first) this.playback.push(first);
    const shown = this.playback.caughtUp();
    for (const frame of rest) this.playback.push(frame);
    await shown;
  }

  private show(frame: Frame): number {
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

  /** Runs requests one at a time, each after the scenes of the one before have been shown. */
  private enqueue(act: () => Promise<void>, quiet = false): Promise<Outcome> {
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
