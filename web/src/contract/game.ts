/** The contract between the shell and a game's page. */

import type { ReadonlySignal } from "@preact/signals";
import type { ComponentType } from "preact";
import type { Earned } from "../generated/club";
import type { Goals } from "../generated/goals";
import type { LogLine, Offer, OptionInfo, Refusal } from "../generated/server";
import type { Guide } from "./guide";
import type { Sound } from "./sound";
import type { Tip } from "./tip";

export type { LogLine, Offer };
export type GameOption = OptionInfo;

export interface Seat {
  name: string;
  /** The bot, such as "hard" or "hard-nova", or null for a person. */
  bot: string | null;
  resigned?: boolean;
}

export type Outcome = { ok: true } | { ok: false; cause: string; rule: string | null };

export interface PlayOptions {
  /** The page shows a refusal itself, so the shell does not. */
  quiet?: boolean;
  /** Part of the same gesture as this seat's last move: one undo takes back both. */
  joined?: boolean;
  /** Asks first with this sentence, as an offer's own `warning` does. */
  warning?: string;
}

/** Before real time starts, a table waits while its people read what the game's page shows them. */
export interface Briefing {
  /** The seats that it waits for. With none, play goes on. */
  unready: readonly number[];
  /** Whether any of those is at this screen. */
  awaited: boolean;
  /** When play starts anyway, on the clock of `performance.now()`. */
  ends: number | null;
  /** Speaks for all the seats of this screen. */
  ready(): Promise<Outcome>;
}

/** Once only bots are left in a race, a player need not wait for them. */
export interface Skip {
  asked: boolean;
  ask(): Promise<Outcome>;
}

/** A table as one screen sees it. All its signals change together, once per update shown. */
export interface Table<View = unknown, GameOffer extends Offer = Offer, Catalogue = unknown> {
  readonly id: string;
  readonly game: string;
  /**
   * A finished game that is only looked at: nobody is asked anything, and no dialog opens by
   * itself.
   */
  readonly replay?: boolean;
  /** A lesson, a puzzle or a retry: every move is the player's to make, one at a time. */
  readonly scripted?: boolean;
  /** Any decision may be the one that matters, so the page makes none by itself. */
  readonly attempt?: "puzzle" | "retry";
  /** The game's facts that never change. */
  readonly catalogue: Catalogue;
  /** The seat whose view this is; null for a spectator. The page is remounted when it changes. */
  readonly seat: ReadonlySignal<number | null>;
  readonly seats: ReadonlySignal<readonly Seat[]>;
  /** The names of players that the rules run. Their numbers follow those of the seats. */
  readonly automata: ReadonlySignal<readonly string[]>;
  readonly view: ReadonlySignal<View>;
  readonly offers: ReadonlySignal<readonly GameOffer[]>;
  readonly toMove: ReadonlySignal<readonly number[]>;
  /** Every event so far, oldest first. */
  readonly log: ReadonlySignal<readonly LogLine[]>;
  /** The events of the latest update; empty after loading or an undo. */
  readonly newEvents: ReadonlySignal<readonly LogLine[]>;
  /** Whether those events were missed, as before a reconnection. They make no sound. */
  readonly catchingUp?: ReadonlySignal<boolean>;
  readonly over: ReadonlySignal<boolean>;
  /** Who won at this table. After a resignation it may not be who won in the view. */
  readonly winners?: ReadonlySignal<readonly number[]>;
  /** Whether someone at this finished table has asked for a rematch. */
  readonly rematchMade: ReadonlySignal<boolean>;
  /** The page of the league for which this screen's player plays here. */
  readonly league?: ReadonlySignal<string | null>;
  /** At a challenge's table, once they have been loaded. */
  readonly goals?: ReadonlySignal<Goals | null>;
  /** The achievements that this screen's player earned with this game. */
  readonly achievements?: ReadonlySignal<readonly Earned[]>;
  /** How many of this seat's gestures can be taken back. */
  readonly undoable: ReadonlySignal<number>;
  /** When something happens by itself, on the clock of `performance.now()`; null while paused. */
  readonly deadline: ReadonlySignal<number | null>;
  readonly paused: ReadonlySignal<boolean>;
  /** Null at a table that has no briefings. */
  readonly briefing?: ReadonlySignal<Briefing | null>;
  /** Null unless this screen can skip a wait now. */
  readonly skipWait?: ReadonlySignal<Skip | null>;
  readonly canPause: ReadonlySignal<boolean>;
  /** Whether one of this screen's moves awaits its answer. */
  readonly busy: ReadonlySignal<boolean>;

  /**
   * Resolves once the move's result is shown, or with the refusal. Calls keep their order.
   * A list is one gesture, and stops at the first refusal. A move with a warning waits until the
   * player has confirmed it, except in a lesson, where nothing can be lost.
   */
  play(move: string | readonly string[], options?: PlayOptions): Promise<Outcome>;
  undo(count?: number): Promise<Outcome>;
  setPaused(paused: boolean): Promise<Outcome>;
  /** Delays later updates for `ms` at normal speed, or until the returned function is called. */
  delayUpdates(ms: number): () => void;
  /** Why the last of these things, such as `square:7,6`, cannot be used now. Plays nothing. */
  whyNot?(things: readonly string[]): Promise<Refusal>;
  openRules(rule?: string): void;
  rematch(): Promise<void>;
}

export interface Cue {
  sound: Sound;
  /** Milliseconds after the update, at the chosen speed. */
  at: number;
  /** Left out at fast speeds. */
  minor?: boolean;
}

/** A game's table, and what the shell has to know to run it. */
export interface GamePage<View = unknown, GameOffer extends Offer = Offer, Catalogue = unknown> {
  Page: ComponentType<{ table: Table<View, GameOffer, Catalogue> }>;
  /**
   * How long an update that this screen did not cause stays before the next is shown, in
   * milliseconds at normal speed. Return 0 while seats race.
   */
  dwellMs?(view: View, newEvents: readonly LogLine[]): number;
  /** The sounds of an update. Whatever they tell must be shown too. */
  cues?(view: View, newEvents: readonly LogLine[]): Cue[];
  /**
   * On a shared screen, a short decision during another seat's turn can be asked over the public
   * view, so that nobody has to pass the screen. Returns null if this is no such decision.
   */
  quickChoice?(view: View, seat: number, offers: readonly GameOffer[]): QuickChoice | null;
  /** Of several that matter at once, the first is shown. */
  tips?: readonly Tip<View, Catalogue>[];
  /** Whether a low screen has no room to spare for a tip now. */
  needsRoom?(view: View): boolean;
  /** Without one, lessons and hints point at nothing. */
  guide?: Guide;
  /** What a replay's skip buttons step by. The default is "turn". */
  chapterNoun?: string;
}

/**
 * Everyone at the screen sees this, so whether it appears and what it says must depend only on
 * public facts.
 */
export interface QuickChoice {
  question: string;
  /** What the person may want to see before answering: "my cards". */
  lookAt: string;
  offers: readonly Offer[];
}

export type OptionValues = Record<string, string | string[]>;

/** The props of a game's own form for the options of a new table. */
export interface OptionsFormProps {
  options: readonly GameOption[];
  seats: number;
  /** How many of the seats are people at this screen. */
  people: number;
  values: OptionValues;
  onChange(values: OptionValues): void;
}
