// Made from spaceport.server.api.club.dailies by `python -m tools.page_types`.
import type { Person } from "./club";
import type { SeatTokens } from "./server";

export interface DailyPar {
  day: string;
  score: number;
  mark: string;
}

export interface DailyStandings {
  day: string;
  entries: DailyEntry[];
}

export interface DailyEntry {
  who: Person;
  own: boolean;
  state: "finished" | "late" | "playing" | "resigned";
  score: number | null;
  table: string | null;
  place: number | null;
}

export interface Attempt {
  speed?: "fast" | "instant" | "normal" | "slow";
  briefings?: boolean;
}

export interface DailyTable {
  day: string;
  table: SeatTokens;
}

export interface DayQuery {
  day?: string | null;
}

export interface ClubDailies {
  days: DailyStandings[];
}
