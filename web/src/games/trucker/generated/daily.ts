// Made from spaceport.games.trucker.routes.daily by `python -m tools.page_types`.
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

export interface ParQuery {
  day?: string | null;
  table?: string | null;
}
