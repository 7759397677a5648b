/** The contract between the shell and a game's page. */

import type { ReadonlySignal } from "@preact/signals";
import type { ComponentType } from "preact";

/** A legal move. Games add keys of their own. */
export interface Offer {
  move: string;
  label: string;
  /** Present when the move cannot be undone. */
  final?: boolean;
}

/** An event. In `text`, `{0}` stands for the name of seat 0, and so on. */
export interface LogLine {
  type: string;
  seat: number | null;
  rule: string;
  text: string;
  data: Record<string, unknown>;
}

export interface Seat {
  name: string;
  /** The bot's level, or null for a person. */
  bot: string | null;
}

export type Outcome = { ok: true } | { ok: false; cause: string; rule: string | null };

export interface PlayOptions {
  /** The page shows a refusal itself, so the shell does not. */
  quiet?: boolean;
}

/** A table as one screen sees it. All its signals change together, once per update shown. */
export interface Table<View = unknown, GameOffer extends Offer = Offer, Catalogue = unknown> {
  readonly id: string;
  readonly game: string;
  /** The game's facts that never change. */
  readonly catalogue: Catalogue;
  /** The seat whose view this is; null for a spectator. The page is remounted when it changes. */
  readonly seat: ReadonlySignal<number | null>;
  readonly seats: ReadonlySignal<readonly Seat[]>;
  readonly view: ReadonlySignal<View>;
  readonly offers: ReadonlySignal<readonly GameOffer[]>;
  readonly toMove: ReadonlySignal<readonly number[]>;
  /** Every event so far, oldest first. */
  readonly log: ReadonlySignal<readonly LogLine[]>;
  /** The events that the latest update brought; empty after loading or an undo. */
  readonly news: ReadonlySignal<readonly LogLine[]>;
  readonly over: ReadonlySignal<boolean>;
  /** How many of this seat's moves can be taken back. */
  readonly undoable: ReadonlySignal<number>;
  /** When something happens by itself, on the clock of `performance.now()`; null while paused. */
  readonly deadline: ReadonlySignal<number | null>;
  readonly paused: ReadonlySignal<boolean>;
  readonly canPause: ReadonlySignal<boolean>;
  /** Whether one of this screen's moves awaits its answer. */
  readonly busy: ReadonlySignal<boolean>;

  /** Resolves once the move's result is shown, or with the refusal. Calls keep their order. */
  play(move: string, options?: PlayOptions): Promise<Outcome>;
  undo(count?: number): Promise<Outcome>;
  setPaused(paused: boolean): Promise<Outcome>;
  /** Keeps later updates back for `ms` at normal speed, while the page shows an event. */
  hold(ms: number): void;
  openRules(rule?: string): void;
  rematch(): Promise<void>;
}

/** What `src/<game>/index.tsx` exports as its default. */
export interface GamePage<View = unknown, GameOffer extends Offer = Offer, Catalogue = unknown> {
  Page: ComponentType<{ table: Table<View, GameOffer, Catalogue> }>;
  /**
   * How long an update that this screen did not cause stays before the next is shown, in
   * milliseconds at normal speed. Return 0 while seats race.
   */
  dwell?(view: View, news: readonly LogLine[]): number;
  /**
   * On a shared screen: true if the offers are a short, public choice inside another seat's turn.
   * The shell then asks it in a dialog over the public view, and nobody changes places.
   */
  isAside?(view: View, seat: number, offers: readonly GameOffer[]): boolean;
}

export type OptionValues = Record<string, string | string[]>;

export interface GameOption {
  name: string;
  label: string;
  choices: { value: string; label: string; note: string }[];
  default: string | string[];
}

/** The props of what `src/<game>/lobby.tsx` may export as its default. */
export interface LobbyProps {
  options: readonly GameOption[];
  seats: number;
  values: OptionValues;
  onChange(values: OptionValues): void;
}
