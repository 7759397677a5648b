/** Where the things that a lesson names, and the controls for its moves, lie on a game's page. */

export interface Target {
  selector: string;
  /** The phone's tab that shows it. */
  tab?: string;
}

export interface Guide {
  /** What is never dimmed. */
  always: readonly Target[];
  named(name: string): Target;
  /** The next thing to touch for this move. */
  touching(move: string): Target;
}
