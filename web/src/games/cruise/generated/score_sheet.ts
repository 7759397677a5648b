// Made from spaceport.games.cruise.routes.score_sheet by `python -m tools.page_types`.

export interface Scores {
  items: ScoreItem[];
  totals: number[];
  ranking: number[];
  ties: Tie[];
  leaders: number[];
}

export interface ScoreItem {
  label: string;
  rule: string;
  points: number[];
}

export interface Tie {
  ahead: number;
  behind: number;
  by: string;
}

export interface Sheet {
  players: SheetPlayer[];
}

export interface SheetPlayer {
  vp: number;
  food: number;
  oxygen: number;
  fuel: number;
  money: number;
  ads: number;
  cards: number;
  blueprints: number;
  wings: number;
  cubes: number;
  earlier_cubes: number;
  reputation: number;
  columns: number;
  ships: SheetShip[];
}

export interface SheetShip {
  segments: number;
  cockpit: number;
  launched: boolean;
}
