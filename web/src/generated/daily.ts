// Made from spaceport.server.coach.daily by `python -m tools.page_types`.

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
}

export interface Attempt {
  speed?: "slow" | "normal" | "fast" | "instant";
}

export interface DailyTable {
  day: string;
  table: SeatTokens;
}

export interface ParQuery {
  day?: string | null;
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

export interface SeatTokens {
  id: string;
  tokens: (string | null)[];
  invite: string | null;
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
