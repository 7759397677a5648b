/**
 * How lessons and hints find things on a game's page: the parts that they name, and the control for
 * a move.
 */

export interface Target {
  selector: string;
  /** The phone's tab that shows it. */
  tab?: string;
}

export interface Guide {
  /** Parts of the page that stay bright while the rest is dimmed. */
  neverDimmed: readonly Target[];
  named(name: string): Target;
  /** The next thing to touch for this move. */
  controlFor(move: string): Target;
}
