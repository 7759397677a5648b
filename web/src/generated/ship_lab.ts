// Made from spaceport.server.coach.ship_lab by `python -m tools.page_types`.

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

export interface BoardView {
  name: string;
  level: number;
  geometry: string;
  blurb: string;
  stand_in: string;
  columns: string[];
  rows: string[];
  grid: string[];
  splice: number | null;
  ships: AreaView[];
  areas: AreaView[];
  links: LinkView[];
  dice: number[];
  loss_limit: number | null;
  premiums: number[];
  policies: PolicyView[];
  bonuses: number[];
  looks_bonus: number;
  start_gap: number;
  halves?: string[];
}

export interface PartView {
  kind: string;
  sides: string;
  facing: number;
  square: string;
  humans?: number;
  alien?: string;
  sleepers?: number;
  cells?: number;
  goods?: string[];
}

export interface FiguresView {
  cannons: number[];
  engines: number[];
  crew: number;
  cells: number;
  cargo: number;
  capacity: number;
  shielded: number[];
  exposed: number;
}

export interface ShipView {
  name: string;
  tiles: number;
  pieces: number;
}

export interface MistakeView {
  rule: string;
  squares: string[];
  message: string;
}

export interface WeakSpotView {
  squares: string[];
  premium: number;
}

export interface Odds {
  tiles: Record<string, TileOdds>;
  lines: Record<string, LineOdds[]>;
}

export interface AidView {
  square: string;
  fits: number[];
  problems: string[];
  weak_spot?: number;
  premium?: number;
}

export interface AreaView {
  name: string;
  squares: string[];
}

export interface LinkView {
  square: string;
  mark: string;
  open: boolean;
}

export interface PolicyView {
  premium: number;
  limit: number;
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
