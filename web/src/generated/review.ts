// Made from spaceport.server.api.coach.review by `python -m tools.page_types`.

export interface Review {
  seat: number | null;
  unit: string;
  points: Point[];
  sources: Source[];
  luck_note: string;
  decisions: Decision[];
  swings: Swing[];
  judged: number;
  judgement: number;
  luck: number;
  causes: Cause[];
}

export interface Point {
  at: number;
  scores: number[];
  chances: number[];
}

export interface Source {
  label: string;
  points: number[];
}

export interface Decision {
  at: number;
  cost: number;
  played: string[];
  better: string[];
  reasons: string[];
  line: string[];
}

export interface Swing {
  at: number;
  amount: number;
  text: string;
}

export interface Cause {
  at: number;
  cost: number;
  title: string;
  text: string;
}

export interface ReviewQuery {
  seat?: number | null;
}

export interface ReviewProgress {
  done: number;
  total: number;
  finished: boolean;
  review: Review | null;
}
