// Made from spaceport.server.api.coach.puzzles by `python -m tools.page_types`.
import type { Scene } from "./lessons";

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
