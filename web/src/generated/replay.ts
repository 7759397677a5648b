// Made from spaceport.server.api.coach.replay by `python -m tools.page_types`.
import type { LogLine, TableSummary } from "./server";

export interface Chapter {
  at: number;
  part: string;
  title: string;
  seat: number | null;
}

export interface Scene {
  view: {
    [k: string]: unknown;
  };
  to_move: number[];
  lines: number;
  mover: number | null;
  label: string;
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
  speed?: "fast" | "instant" | "normal" | "slow";
  briefings?: boolean;
}
