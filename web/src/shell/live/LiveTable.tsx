/** The `Table` that a game's page is given: the server's updates, as this screen shows them. */

import { batch, computed, type Signal, signal } from "@preact/signals";
import type {
  Briefing,
  GamePage,
  LogLine,
  Offer,
  Outcome,
  PlayOptions,
  Skip,
  Table,
} from "../../contract/game";
import type { Earned } from "../../generated/club";
import type { Goals } from "../../generated/goals";
import type { ChatLine, Refusal, SeatState, StateMessage } from "../../generated/server";
import { animateMoves, scaled } from "../../ui/motion";
import { RuleLink } from "../../ui/RuleLink";
import { navigate, tablePath } from "../../ui/router";
import { dismissToast, toast } from "../../ui/toast";
import { request } from "../client/api";
import { leaguePath } from "../client/club";
import { tokenOf } from "../client/credentials";
import { HUMAN, ownCopyOf, seatsOf, startTable, winnersOf } from "../client/tables";
import { openRules } from "../rules/RulesLayer";
import type { Answer, Request } from "./connection";
import { Playback } from "./playback";
import { heldSeats, whoseTurn } from "./sharedScreen";

const DWELL_MS = 450;
const DEADLINE_SLACK_MS = 500;
const NO_SEAT: Outcome = { ok: false, cause: "You are only watching this table.", rule: null };
const STILL_WAITING: Outcome = {
  ok: false,
  cause: "Your last move is still waiting for the server.",
  rule: null,
};

const NOT_CONFIRMED: Outcome = { ok: false, cause: "That move was not made.", rule: null };

/** A move that is held back until the player has answered its warning. */
interface Question {
  seat: number;
  offer: Offer;
  warning: string;
  answer(goAhead: boolean): void;
}

/** An update with the whole log and chat, and its deadline on this page's clock. */
export interface Frame {
  state: StateMessage;
  log: readonly LogLine[];
  chat: readonly ChatLine[];
  received: number;
  due: number | null;
  /** Whether it is the first after a reconnection. */
  resumed: boolean;
}

export function nextFrame(before: Frame | null, state: StateMessage, resumed = false): Frame {
  const received = performance.now();
  const running = state.deadline !== null && !state.table.paused && !state.table.unready.length;
  return {
    state,
    log: [...(before?.log.slice(0, state.log_from) ?? []), ...state.log],
    chat: [...(before?.chat.slice(0, state.chat_from) ?? []), ...state.chat],
    received,
    resumed,
    due: running ? received + (state.deadline ?? 0) : null,
  };
}

/**
 * Whether an update affects the game's page. Chat and presence must not redraw it, since a gesture
 * or an animation may be under way.
 */
function changesGame(before: Frame, after: Frame): boolean {
  const gamePartOf = ({ state: { table, views, can_pause } }: Frame) =>
    JSON.stringify([
      { ...table, updated: 0, speed: "" },
      views.map(({ moves, undo }) => [moves, undo]),
      can_pause,
    ]);
  return (
    before.state.seq !== after.state.seq ||
    Math.abs((before.due ?? 0) - (after.due ?? 0)) > DEADLINE_SLACK_MS ||
    gamePartOf(before) !== gamePartOf(after)
  );
}

export interface RequestSender {
  send(request: Request): Promise<Answer>;
  readonly status: { readonly value: string };
}

export class LiveTable implements Table {
  private readonly frame: Signal<Frame>;
  /** The newest update, which may not have been shown yet. */
  readonly latest: Signal<Frame>;
  /** When this screen last made a move. */
  actedAt = Number.NEGATIVE_INFINITY;
  /** This screen's latest accepted move; null after an undo. */
  readonly lastMove = signal<{ move: string | null }>({ move: null });
  readonly question = signal<Question | null>(null);
  /** Whether an update that a reconnection brought has yet to be shown. */
  private missed = false;
  private readonly holder = signal<number | null>(null);
  private readonly unanswered = signal(0);
  private lastAnswer: Promise<Answer> = Promise.resolve({ ok: true });
  private readonly playback = new Playback<Frame>({
    show: (frame) => this.show(frame),
    shouldSkip: () => this.busy.peek() || this.frame.peek().state.real_time || document.hidden,
  });

  readonly summary = computed(() => this.frame.value.state.table);
  readonly held = computed(() => heldSeats(this.frame.value.state.views));
  readonly turn = computed(() =>
    whoseTurn(
      this.held.value,
      this.holder.value,
      ({ view, seat, moves }) => this.page.quickChoice?.(view, seat, moves) ?? null,
    ),
  );
  /** Whoever had the screen before a hand-over, if they can still take their move back. */
  readonly seatThatCanUndo = computed(
    () =>
      this.held.value.find((each) => each.seat === this.holder.value && each.undo > 0)?.seat ??
      null,
  );
  readonly seat = computed(() => (this.turn.value.kind === "play" ? this.turn.value.seat : null));
  private readonly mine = computed(
    () => this.frame.value.state.views.find((each) => each.seat === this.seat.value) as SeatState,
  );

  readonly seats = computed(() => seatsOf(this.summary.value));
  readonly winners = computed(() => winnersOf(this.summary.value));
  readonly automata = computed(() => this.summary.value.automata);
  readonly view = computed(() => this.mine.value.view);
  readonly offers = computed(() => this.mine.value.moves);
  readonly undoable = computed(() => this.mine.value.undo);
  readonly toMove = computed(() => this.summary.value.to_move);
  readonly log = computed(() => this.frame.value.log);
  readonly newEvents = signal<readonly LogLine[]>([]);
  readonly catchingUp = signal(false);
  readonly over = computed(() => this.summary.value.over);
  readonly deadline = computed(() => this.frame.value.due);
  readonly paused = computed(() => this.summary.value.paused);
  readonly briefing = computed((): Briefing | null => {
    const { briefings, unready } = this.summary.value;
    if (!briefings) return null;
    const seat = this.mySeats.value.find((each) => unready.includes(each));
    // Only a briefing follows the newest update, which may correct its count.
    const { state, received } = unready.length ? this.latest.value : this.frame.value;
    const left = state.clocks[state.table.unready[0] ?? -1] ?? null;
    return {
      unready,
      awaited: seat !== undefined,
      ends: left === null ? null : received + left,
      ready: async () =>
        seat === undefined ? NO_SEAT : this.sendAndWait({ type: "seat", seat, action: "ready" }),
    };
  });
  readonly skipWait = computed((): Skip | null => {
    const { only_bots_race, skipping } = this.summary.value;
    const [seat] = this.mySeats.value;
    if (!only_bots_race || seat === undefined) return null;
    const ask = () => this.sendInBackground({ type: "seat", seat, action: "skip" });
    return { asked: skipping, ask };
  });
  readonly canPause = computed(() => this.frame.value.state.can_pause && !this.over.value);
  readonly busy = computed(() => this.unanswered.value > 0);
  readonly rematchMade = computed(() => Boolean(this.summary.value.rematch));
  readonly league = computed(() => {
    const { league } = this.summary.value;
    return league && this.held.value.length > 0 ? leaguePath(league) : null;
  });
  readonly goals = signal<Goals | null>(null);
  readonly achievements = signal<Earned[]>([]);
  readonly chat = computed(() => this.latest.value.chat);
  readonly spectators = computed(() => this.latest.value.state.spectators);
  readonly mySeats = computed(() => this.held.value.map(({ seat }) => seat));
  /** One of this screen's seats that may arrange the table. */
  readonly creator = computed(
    () => this.mySeats.value.find((seat) => !this.summary.value.seats[seat]?.invited) ?? null,
  );
  /** Whether anyone plays from another screen. */
  readonly online = computed(() => {
    const { seats, imported } = this.summary.value;
    const mine = this.mySeats.value;
    return !imported && seats.some(({ kind }, seat) => kind === HUMAN && !mine.includes(seat));
  });
  readonly id: string;
  readonly game: string;

  constructor(
    readonly page: GamePage,
    readonly catalogue: unknown,
    private readonly sender: RequestSender,
    first: Frame,
  ) {
    this.frame = signal(first);
    this.latest = signal(first);
    this.id = first.state.table.id;
    this.game = first.state.table.game;
  }

  play = async (move: string | readonly string[], options: PlayOptions = {}): Promise<Outcome> =>
    this.playAs(this.seat.peek(), move, options);

  undo = (count = 1): Promise<Outcome> => this.undoAs(this.seat.peek(), count);

  setPaused = (paused: boolean): Promise<Outcome> => this.sendAndWait({ type: "settings", paused });

  delayUpdates = (ms: number): (() => void) => this.playback.hold(scaled(ms));

  whyNot = async (things: readonly string[]): Promise<Refusal> =>
    request(`tables/${this.id}/why-not`, { things }, await tokenOf(this.id, this.seat.peek() ?? 0));

  openRules = (rule?: string): void => openRules(this.game, rule);

  rematch = async (): Promise<void> => {
    if (!this.rematchMade.peek()) {
      if (this.mySeats.peek().length === 0) return startTable(ownCopyOf(this.summary.peek()));
      await this.sendInBackground({ type: "rematch" });
    }
    const { table } = this.latest.peek().state;
    if (table.rematch) navigate(tablePath(table.rematch));
  };

  /** Sends a request that is not a move. It does not make the table busy. */
  async sendInBackground(request: Request): Promise<Outcome> {
    dismissToast();
    const outcome = await this.sender.send(request);
    if (!outcome.ok) toast(outcome.cause);
    return outcome;
  }

  async playAs(
    seat: number | null,
    moves: string | readonly string[],
    { quiet, joined = false, warning }: PlayOptions = {},
  ): Promise<Outcome> {
    if (seat === null) return NO_SEAT;
    let { seq } = this.frame.peek().state;
    for (const [index, move] of [moves].flat().entries()) {
      const offer = this.offerOf(seat, move);
      const doubt = offer?.warning ?? warning;
      if (offer && doubt && !(await this.confirm(seat, offer, doubt))) return NOT_CONFIRMED;
      const outcome = await this.sendAndWait(
        { type: "move", seat, move, seq, joined: joined || index > 0 },
        quiet,
      );
      if (!outcome.ok) return outcome;
      seq = outcome.seq ?? seq;
    }
    return { ok: true };
  }

  async undoAs(seat: number | null, count = 1): Promise<Outcome> {
    const { seq } = this.frame.peek().state;
    return seat === null ? NO_SEAT : this.sendAndWait({ type: "undo", seat, count, seq });
  }

  /** Anyone may have pressed the button, so the seat's owner has to take the screen again. */
  async undoFromHandOver(seat: number): Promise<void> {
    this.holder.value = null;
    await this.undoAs(seat);
  }

  /** The person in this seat now has the screen to themselves. */
  takeScreen(seat: number): void {
    batch(() => {
      this.holder.value = seat;
      this.newEvents.value = [];
    });
  }

  push(frame: Frame): void {
    const before = this.latest.peek();
    this.latest.value = frame;
    if (!changesGame(before, frame)) return;
    this.missed ||= frame.resumed;
    this.playback.push(frame);
  }

  stop(): void {
    this.playback.stop();
    this.question.peek()?.answer(false);
  }

  private offerOf(seat: number, move: string): Offer | undefined {
    const held = this.held.peek().find((each) => each.seat === seat);
    return held?.moves.find((offer) => offer.move === move);
  }

  private confirm(seat: number, offer: Offer, warning: string): Promise<boolean> {
    this.question.peek()?.answer(false);
    return new Promise((resolve) => {
      const answer = (goAhead: boolean) => {
        this.question.value = null;
        resolve(goAhead);
      };
      this.question.value = { seat, offer, warning, answer };
    });
  }

  private show(frame: Frame): number {
    const newEvents = frame.log.slice(this.log.peek().length);
    const { missed } = this;
    if (frame.resumed || frame.state.seq === this.latest.peek().state.seq) this.missed = false;
    const change = () =>
      batch(() => {
        this.catchingUp.value = missed;
        this.frame.value = frame;
        this.newEvents.value = newEvents;
        // A clock or a rival may take the move away while the player is thinking.
        const question = this.question.peek();
        if (question && !this.offerOf(question.seat, question.offer.move)) question.answer(false);
      });
    animateMoves(change);
    return scaled(
      this.page.dwellMs?.(this.view.peek(), newEvents) ?? (newEvents.length ? DWELL_MS : 0),
    );
  }

  private async sendAndWait(request: Request, quiet = false): Promise<Answer> {
    // While disconnected the screen does not change, so a second click would queue a second move.
    const stalled = this.busy.peek() && this.sender.status.value !== "open";
    const outcome = stalled ? STILL_WAITING : await this.awaitAnswer(request);
    if (!outcome.ok && !quiet) {
      toast(
        <>
          {outcome.cause} {outcome.rule && <RuleLink table={this} rule={outcome.rule} />}
        </>,
      );
    }
    return outcome;
  }

  /** A move made without waiting was chosen on the position that the one before it makes. */
  private async sendInOrder(request: Request): Promise<Answer> {
    if (!("seq" in request) || !this.busy.peek() || this.frame.peek().state.real_time) {
      return this.sender.send(request);
    }
    const { seq = request.seq } = await this.lastAnswer;
    return this.sender.send({ ...request, seq });
  }

  private async awaitAnswer(request: Request): Promise<Answer> {
    dismissToast();
    this.actedAt = performance.now();
    this.lastAnswer = this.sendInOrder(request);
    this.unanswered.value = this.unanswered.peek() + 1;
    const outcome = await this.lastAnswer;
    await this.playback.caughtUp();
    if (outcome.ok) this.lastMove.value = { move: request.type === "move" ? request.move : null };
    this.unanswered.value = this.unanswered.peek() - 1;
    return outcome;
  }
}
