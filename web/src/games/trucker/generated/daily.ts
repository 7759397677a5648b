// Made from spaceport.games.trucker.routes.daily by `python -m tools.page_types`.
import type { SeatTokens } from "../../../generated/server";
import type { BoardView, PartView } from "./views";

export interface Challenge {
  day: string;
  board: BoardView;
  start: number;
  rivals: PartView[][];
}

export interface Par {
  day: string;
  credits: number;
  place: number | null;
  lost: number;
  ship: PartView[];
  mark: string;
}

export interface Attempt {
  speed?: "fast" | "instant" | "normal" | "slow";
  briefings?: boolean;
}

export interface DailyTable {
  day: string;
  table: SeatTokens;
}

export interface ParQuery {
  day?: string | null;
  table?: string | null;
}
