// Made from spaceport.server.api.coach.retry by `python -m tools.page_types`.

export interface Comparison {
  verdict: "best" | "better" | "same" | "worse";
  gain: number;
  shortfall: number;
  unit: string;
}

export interface RetryPlace {
  seat: number;
  at: number;
  moves?: string[];
}

export interface RetryMove {
  seat: number;
  at: number;
  moves?: string[];
  move?: string | null;
}

export interface RetryQuestion {
  seat: number;
  at: number;
  moves?: string[];
  things: string[];
}

export interface RetryResult {
  seat: number;
  at: number;
  moves?: string[];
  best: string[];
}
