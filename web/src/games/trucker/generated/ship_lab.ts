// Made from spaceport.server.api.coach.ship_lab by `python -m tools.page_types`.
import type {
  AidView,
  BoardView,
  FiguresView,
  MistakeView,
  PartView,
  ShipView,
  WeakSpotView,
} from "./views";

export interface Study {
  text: string;
  board: BoardView;
  parts: PartView[];
  figures: FiguresView;
  ships: ShipView[];
  mistakes: MistakeView[];
  weak_spot: WeakSpotView | null;
  keep_clear: string[];
  odds: Odds;
  aids: AidView[];
}

export interface Trials {
  flights: number;
  credits: number;
  error: number;
  spread: [number, number][];
  items: Record<string, number>;
  lost: number;
  tiles: Record<string, number>;
  finished: number;
  out: Record<string, number>;
  best: number;
  rivals: number[];
  expansions: string[];
}

export interface ShipQuery {
  ship: string;
}

export interface StudyQuery {
  ship: string;
  held?: string | null;
}

export interface Odds {
  tiles: Record<string, TileOdds>;
  lines: Record<string, LineOdds[]>;
}

export interface TileOdds {
  struck: Record<string, string>;
  falls: string[];
}

export interface LineOdds {
  side: string;
  line: string;
  chance: string;
}
