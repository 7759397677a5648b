/**
 * Turns button presses, touches on the ship and the autopilot into moves, from the spot check to
 * the settlement.
 */

import { batch, type Signal, signal } from "@preact/signals";
import { scaled } from "../../../ui/motion";
import type { DecisionView, TruckerOffer } from "../generated/views";
import { byTouch } from "../model/hooks";
import { askAll, type TruckerTable } from "../model/table";

/** The decisions that are made by touching the ship. */
const BY_SHIP = [
  "mend",
  "piece",
  "aliens",
  "cell",
  "load",
  "lose-crew",
  "lose-goods",
  "steer",
  "intruder",
  "jump",
  "wake",
  "furnace",
  "shed",
  "fire",
];
const LEGAL_TILE = "This tile is not part of any mistake. If you remove it, it counts as lost.";
const AUTOPILOT_MS = 1000;
const AUTOPILOT_PAUSE_MS = 2400;

export const verbOf = ({ move }: TruckerOffer): string => move.split(" ")[0] ?? "";

/** By table, flight and seat. They outlive a hand-over, which remounts the page. */
const autopilots = new Map<string, Signal<boolean>>();

export class FlightController {
  readonly autopilot: Signal<boolean>;
  /** A move, such as giving up, that waits for the next pause between cards. */
  readonly queuedMove = signal<string | null>(null);
  /** The move whose button is pointed at. */
  readonly pointedMove = signal<string | null>(null);
  readonly hovered = signal<string | null>(null);
  readonly selected = signal<string | null>(null);
  /** The move whose button a finger has tapped once, to see it drawn. */
  readonly tapped = signal<string | null>(null);
  /** The colour picked from the waiting goods; empty for none, and null until the player picks. */
  readonly picked = signal<string | null>(null);
  /** A kind of repeated decision that the player has told the page to answer. */
  readonly delegated = signal<string | null>(null);
  /**
   * The decision last answered automatically, so that a refused answer is not sent again for ever.
   */
  private answered: DecisionView | null = null;

  constructor(private readonly table: TruckerTable) {
    const key = `${table.attempt ?? table.id} ${table.view.peek().round} ${table.seat.peek()}`;
    this.autopilot = autopilots.get(key) ?? signal(false);
    autopilots.set(key, this.autopilot);
  }

  /** The decision to show, if the page is not about to make it. */
  get decision(): DecisionView | null {
    const { decision } = this.table.view.value;
    const automatic =
      (decision?.routine && !askAll.value && !this.table.attempt) ||
      decision?.kind === this.delegated.value;
    return this.table.replay || automatic ? null : decision;
  }

  /** A timed decision may end before the answer arrives, so a refusal is not shown. */
  private get timed(): boolean {
    return this.table.view.value.deadline !== null;
  }

  get offers(): readonly TruckerOffer[] {
    return this.decision ? this.table.offers.value : [];
  }

  /** The block that a touch on a hold stows. */
  get block(): string | undefined {
    const stowable = this.offers
      .filter((offer) => verbOf(offer) === "stow")
      .flatMap((offer) => offer.goods ?? []);
    return this.picked.value ?? this.decision?.dock?.find((colour) => stowable.includes(colour));
  }

  offersAt(square: string | null): TruckerOffer[] {
    if (!square || !BY_SHIP.includes(this.decision?.kind ?? "")) return [];
    const here = this.offers.filter((offer) => offer.squares?.includes(square));
    const stowing = here.filter(
      (offer) => verbOf(offer) === "stow" && offer.goods?.[0] === this.block,
    );
    if (stowing.length > 0) return stowing;
    // At the spot check a touch removes a tile, and a piece is kept by its button.
    const unwanted = this.decision?.kind === "mend" ? "keep" : "stow";
    return here.filter((offer) => verbOf(offer) !== unwanted);
  }

  /**
   * The answer whose consequence is drawn. With nothing pointed at, it is a threat's damage or the
   * best piece.
   */
  get preview(): TruckerOffer | undefined {
    const { offers, decision } = this;
    const pointed =
      offers.find(({ move }) => move === this.pointedMove.value) ??
      this.offersAt(this.hovered.value ?? this.selected.value)[0] ??
      offers.find(({ move }) => move === this.tapped.value);
    if (pointed) return pointed;
    if (decision?.kind === "defend")
      return offers.find((offer) => verbOf(offer) === "brace") ?? offers[0];
    if (decision?.kind === "intruder") return offers.find((offer) => offer.losses);
    if (decision?.kind === "steer") return offers.find(({ move }) => move === decision.suggested);
    return offers.find((offer) => offer.move === decision?.suggested && verbOf(offer) === "keep");
  }

  touch(square: string): void {
    const [only, other] = this.offersAt(square);
    const seen = !byTouch() || this.selected.value === square || this.decision?.kind === "load";
    if (only && !other && seen) this.play(only.move, this.warningOf(only, square));
    else this.selected.value = square;
  }

  /** The rules let any tile go at the spot check, but a costly choice is seldom meant. */
  private warningOf({ losses = [] }: TruckerOffer, square: string): string | undefined {
    if (this.decision?.kind !== "mend") return undefined;
    const { players, seat } = this.table.view.value;
    const faulty = players[seat ?? -1]?.mistakes.some(({ squares }) => squares.includes(square));
    if (!faulty) return LEGAL_TILE;
    const best = this.offers.find(({ move }) => move === this.decision?.suggested);
    if (losses.length <= Math.max(1, best?.losses?.length ?? 0)) return undefined;
    return `You would lose ${losses.length} tiles. Another repair loses fewer.`;
  }

  /** Presses an answer's button. A finger is first shown where thrusters would move an attack. */
  press({ move, strikes }: TruckerOffer): void {
    if (!strikes || !byTouch() || this.tapped.value === move) {
      this.play(move);
      return;
    }
    this.tapped.value = move;
    this.selected.value = null;
  }

  play(move: string, warning?: string): void {
    if (this.table.busy.peek()) return;
    batch(() => {
      this.pointedMove.value = this.selected.value = this.picked.value = this.tapped.value = null;
    });
    void this.table.play(move, { quiet: this.timed, warning });
  }

  /**
   * Answers a routine, delegated or autopilot decision. Returns a function that cancels the answer.
   */
  answerAutomatically(): (() => void) | undefined {
    const { view, offers, paused, busy } = this.table;
    const { decision } = view.value;
    if (this.table.replay || (this.table.attempt && offers.value.length === 0)) return undefined;
    if (decision?.kind !== this.delegated.peek()) this.delegated.value = null;
    if (!decision || decision.kind === "ready" || paused.value || busy.value) return undefined;
    const queued = this.queuedMove.value;
    const queuedOffer = offers.value.find(({ move }) => move === queued);
    const atOnce = queuedOffer !== undefined || !this.decision;
    if ((!atOnce && !this.autopilot.value) || decision === this.answered) return undefined;
    const pause = decision.kind === "pause";
    const answer = async () => {
      this.answered = decision;
      const { ok } = await this.table.play(queuedOffer?.move ?? decision.suggested, {
        quiet: this.timed,
        joined: decision.routine,
      });
      if (ok && queuedOffer) this.queuedMove.value = null;
      if (!ok) this.delegated.value = null;
    };
    const timer = setTimeout(
      answer,
      atOnce ? 0 : scaled(pause ? AUTOPILOT_PAUSE_MS : AUTOPILOT_MS),
    );
    return () => clearTimeout(timer);
  }
}
