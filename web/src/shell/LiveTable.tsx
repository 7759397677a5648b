/** The `Table` that a game's page is given: the server's updates, as this screen shows them. */

import { batch, computed, type Signal, signal } from "@preact/signals";
import type { SeatState, StateMessage } from "../generated/server";
import { scaled, travel } from "../ui/motion";
import { RuleLink } from "../ui/RuleLink";
import { dismissToast, toast } from "../ui/toast";
import type { Request } from "./connection";
import type { GamePage, LogLine, Outcome, PlayOptions, Table } from "./game";
import { Playback } from "./playback";
import { openRules } from "./rules/RulesLayer";
import { heldSeats, whoseTurn } from "./sharing";
import { rematchOf, seatsOf, startTable } from "./tables";

const DWELL_MS = 450;
const NO_SEAT: Outcome = { ok: false, cause: "You are only watching this table.", rule: null };
const STILL_WAITING: Outcome = {
  ok: false,
  cause: "Your last move is still waiting for the server.",
  rule: null,
};

/** An update with the whole log, and its deadline on this page's clock. */
export interface Frame {
  state: StateMessage;
  log: readonly LogLine[];
  due: number | null;
}

export function nextFrame(before: Frame | null, state: StateMessage): Frame {
  const running = state.deadline !== null && !state.table.paused;
  return {
    state,
    log: [...(before?.log.slice(0, state.log_from) ?? []), ...state.log],
    due: running ? performance.now() + (state.deadline ?? 0) : null,
  };
}

export interface Line {
  send(request: Request): Promise<Outcome>;
  readonly status: { readonly value: string };
}

export class LiveTable implements Table {
  private readonly frame: Signal<Frame>;
  private readonly holder = signal<number | null>(null);
  private readonly unanswered = signal(0);
  private readonly playback = new Playback<Frame>({
    show: (frame) => this.show(frame),
    inHurry: () => this.busy.peek() || this.frame.peek().state.real_time || document.hidden,
  });

  readonly summary = computed(() => this.frame.value.state.table);
  readonly held = computed(() => heldSeats(this.frame.value.state.views));
  readonly turn = computed(() =>
    whoseTurn(
      this.held.value,
      this.holder.value,
      ({ view, seat, moves }) => this.page.aside?.(view, seat, moves) ?? null,
    ),
  );
  /** Whoever had the screen before a hand-over, if they can still take their move back. */
  readonly mayReturn = computed(
    () =>
      this.held.value.find((each) => each.seat === this.holder.value && each.undo > 0)?.seat ??
      null,
  );
  readonly seat = computed(() => (this.turn.value.kind === "play" ? this.turn.value.seat : null));
  private readonly mine = computed(
    () => this.frame.value.state.views.find((each) => each.seat === this.seat.value) as SeatState,
  );

  readonly seats = computed(() => seatsOf(this.summary.value));
  readonly automata = computed(() => this.summary.value.automata);
  readonly view = computed(() => this.mine.value.view);
  readonly offers = computed(() => this.mine.value.moves);
  readonly undoable = computed(() => this.mine.value.undo);
  readonly toMove = computed(() => this.summary.value.to_move);
  readonly log = computed(() => this.frame.value.log);
  readonly news = signal<readonly LogLine[]>([]);
  readonly over = computed(() => this.summary.value.over);
  readonly deadline = computed(() => this.frame.value.due);
  readonly paused = computed(() => this.summary.value.paused);
  readonly canPause = computed(() => this.frame.value.state.can_pause && !this.over.value);
  readonly busy = computed(() => this.unanswered.value > 0);
  readonly id: string;
  readonly game: string;

  constructor(
    readonly page: GamePage,
    readonly catalogue: unknown,
    private readonly line: Line,
    first: Frame,
  ) {
    this.frame = signal(first);
    this.id = first.state.table.id;
    this.game = first.state.table.game;
  }

  play = async (move: string | readonly string[], options: PlayOptions = {}): Promise<Outcome> =>
    this.playAs(this.seat.peek(), move, options);

  undo = (count = 1): Promise<Outcome> => this.undoAs(this.seat.peek(), count);

  setPaused = (paused: boolean): Promise<Outcome> => this.ask({ type: "settings", paused });

  hold = (ms: number): void => this.playback.hold(scaled(ms));

  openRules = (rule?: string): void => openRules(this.game, rule);

  rematch = (): Promise<void> =>
    startTable(
      rematchOf(
        this.summary.peek(),
        this.held.peek().map((each) => each.seat),
      ),
    );

  async playAs(
    seat: number | null,
    moves: string | readonly string[],
    { quiet, joined = false }: PlayOptions = {},
  ): Promise<Outcome> {
    if (seat === null) return NO_SEAT;
    for (const [index, move] of [moves].flat().entries()) {
      const outcome = await this.ask(
        { type: "move", seat, move, joined: joined || index > 0 },
        quiet,
      );
      if (!outcome.ok) return outcome;
    }
    return { ok: true };
  }

  async undoAs(seat: number | null, count = 1): Promise<Outcome> {
    return seat === null ? NO_SEAT : this.ask({ type: "undo", seat, count });
  }

  /** The person in this seat now has the screen to themselves. */
  takeScreen(seat: number): void {
    batch(() => {
      this.holder.value = seat;
      this.news.value = [];
    });
  }

  push(frame: Frame): void {
    this.playback.push(frame);
  }

  stop(): void {
    this.playback.stop();
  }

  private show(frame: Frame): number {
    const news = frame.log.slice(this.log.peek().length);
    const change = () =>
      batch(() => {
        this.frame.value = frame;
        this.news.value = news;
      });
    travel(change);
    return scaled(this.page.dwell?.(this.view.peek(), news) ?? (news.length ? DWELL_MS : 0));
  }

  private async ask(request: Request, quiet = false): Promise<Outcome> {
    // Without a server nothing on screen changes, and a second click would be a second move.
    const stalled = this.busy.peek() && this.line.status.value !== "open";
    const outcome = stalled ? STILL_WAITING : await this.answerTo(request);
    if (!outcome.ok && !quiet) {
      toast(
        <>
          {outcome.cause} {outcome.rule && <RuleLink table={this} rule={outcome.rule} />}
        </>,
      );
    }
    return outcome;
  }

  private async answerTo(request: Request): Promise<Outcome> {
    dismissToast();
    this.unanswered.value = this.unanswered.peek() + 1;
    const outcome = await this.line.send(request);
    await this.playback.caughtUp();
    this.unanswered.value = this.unanswered.peek() - 1;
    return outcome;
  }
}
