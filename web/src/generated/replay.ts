// Made from spaceport.server.coach.replay by `python -m tools.page_types`.

export interface Chapter {
  at: number;
  part: string;
  title: string;
  seat: number | null;
}

export interface Scene {
  view: Record<string, unknown>;
  to_move: number[];
  lines: number;
  mover: number | null;
  label: string;
}

export interface LogLine {
  type: string;
  seat: number | null;
  rule: string;
  text: string;
  data: Record<string, unknown>;
}

export interface Timeline {
  table: TableSummary;
  last: number;
  whole: boolean;
  chapters: Chapter[];
  log: LogLine[];
}

export interface SceneQuery {
  seat?: number | null;
  first?: number;
  count?: number;
}

export interface Branch {
  at: number;
  seat: number;
  rivals?: string | null;
  speed?: "slow" | "normal" | "fast" | "instant";
}

export interface TableSummary {
  id: string;
  game: string;
  options: Record<string, string | string[]>;
  seats: SeatInfo[];
  speed: "slow" | "normal" | "fast" | "instant";
  paused: boolean;
  waiting: boolean;
  seq: number;
  to_move: number[];
  over: boolean;
  scores: number[];
  winners: number[];
  updated: number;
  automata: string[];
  held: boolean;
  turn_seconds: number;
  conceded: boolean;
  imported: boolean;
  rematch: string | null;
  hints: boolean;
}

export interface SeatInfo {
  kind: string;
  name: string | null;
  invited: boolean;
  stand_in: string | null;
  timed_out: boolean;
  resigned: boolean;
}
