// Made from spaceport.server.api.coach.lessons by `python -m tools.page_types`.
import type { LogLine, Offer } from "./server";

export type Group = "expansions" | "first" | "further";

export interface Declined {
  type: "declined";
  cause: string;
  rule: string | null;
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

export interface StepInfo {
  title: string;
  text: string;
  rule: string;
  show: string[];
  asks: boolean;
  exercise: boolean;
}

export interface LessonInfo {
  name: string;
  game: string;
  title: string;
  summary: string;
  minutes: number;
  group: Group;
  practice_options: {
    [k: string]: string;
  };
  steps: StepInfo[];
}

export interface LessonPlace {
  lesson: string;
  step?: number;
  moves?: string[];
  move?: string | null;
}

export interface LessonState {
  type: "state";
  step: number;
  moves: string[];
  due: string | null;
  scenes: Scene[];
}
