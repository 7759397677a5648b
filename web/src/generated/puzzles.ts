// Made from spaceport.server.api.coach.puzzles by `python -m tools.page_types`.
import type { LogLine, Offer } from "./server";

export type Verdict = "lost" | "open" | "solved";

export interface Goal {
  text: string;
  facts: string[];
}

export interface AttemptState {
  type: "state";
  moves: string[];
  scenes: Scene[];
  ended: boolean;
}

export interface Scene {
  view: {
    [k: string]: unknown;
  };
  offers: Offer[];
  to_move: number[];
  log: LogLine[];
  automata: string[];
}

export interface Declined {
  type: "declined";
  cause: string;
  rule: string | null;
}

export interface PuzzleInfo {
  id: string;
  grade: number;
}

export interface ThemeInfo {
  game: string;
  name: string;
  title: string;
  summary: string;
  puzzles: PuzzleInfo[];
}

export interface PuzzlePlace {
  game: string;
  puzzle: string;
  moves?: string[];
}

export interface PuzzleMove {
  game: string;
  puzzle: string;
  moves?: string[];
  move?: string | null;
}

export interface PuzzleQuestion {
  game: string;
  puzzle: string;
  moves?: string[];
  things: string[];
}

export interface PuzzleState {
  type: "state";
  moves: string[];
  scenes: Scene[];
  ended: boolean;
  seat: number;
  goal: Goal;
  verdict: Verdict;
}
