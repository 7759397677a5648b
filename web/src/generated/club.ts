// Made from spaceport.server.club_messages by `python -m tools.page_types`.
import type { NewTable } from "./server";

export type Left = "away" | "resigned";

export type LeaguePhase = "closed" | "coming" | "open";

export type InviteeState = "declined" | "free" | "invited";

export interface Person {
  id: string | null;
  name: string;
}

export interface TableCard {
  id: string | null;
  game: string;
  names: (string | null)[];
  waiting: boolean;
  rated: boolean;
  turn_seconds: number;
  league: string | null;
  seated: boolean;
}

export interface Invitation {
  id: string;
  sender: string;
  table: TableCard;
}

export interface Invitee {
  id: string;
  name: string;
  state: InviteeState;
}

export interface Invite {
  players: string[];
}

export interface Placing {
  who: Person;
  place: number;
  score: number;
  left: Left | null;
  change: number | null;
}

export interface GameResult {
  table: string | null;
  game: string;
  ended: number;
  rated: boolean;
  placings: Placing[];
}

export interface RatingPoint {
  at: number;
  rating: number;
}

export interface LevelRecord {
  level: string;
  played: number;
  ahead: number;
}

export interface Suggestion {
  level: string;
  why: "again" | "down" | "first" | "top" | "up";
}

export interface Score {
  at: number;
  score: number;
}

export interface Earned {
  game: string;
  name: string;
  title: string;
  text: string;
  disaster: boolean;
  count: number;
  needed: number;
  at: number | null;
  table: string | null;
}

export interface Figures {
  game: string;
  played: number;
  wins: number;
  best_score: number;
  mean_score: number;
  rated: number;
  provisional: boolean;
  history: RatingPoint[];
  levels: LevelRecord[];
  suggestion: Suggestion | null;
  best: Score[];
  latest: Score[];
}

export interface PlayerPage {
  id: string;
  name: string;
  since: number;
  own: boolean;
  figures: Figures[];
  results: GameResult[];
  more: boolean;
}

export interface RatedPlayer {
  who: Person;
  rating: number;
  games: number;
  provisional: boolean;
}

export interface LeagueTerms {
  name: string;
  starts: string;
  ends: string;
}

export interface NewLeague {
  name: string;
  starts: string;
  ends: string;
  game: string;
}

export interface LeagueSecret {
  invite: string;
}

export interface LeagueMember {
  player: string;
}

export interface LeagueTable {
  table: NewTable;
  opponents: string[];
}

export interface LeagueCard {
  id: string;
  name: string;
  game: string;
  starts: string;
  ends: string;
  phase: LeaguePhase;
  organiser: Person;
  members: number;
  joined: boolean;
}

export interface Standing {
  place: number;
  who: Person;
  points: number;
  played: number;
  wins: number;
  member: boolean;
}

export interface LeaguePage {
  league: LeagueCard;
  you: string;
  invite: string | null;
  standings: Standing[];
  invitations: Invitation[];
  tables: TableCard[];
  results: GameResult[];
}

export interface ClubNews {
  you: string | null;
  invitations: Invitation[];
  lobby: TableCard[];
  leagues: LeagueCard[];
}
