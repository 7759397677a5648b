// Made from spaceport.server.messages by `python -m tools.page_types`.

export type Speed = "slow" | "normal" | "fast" | "instant";

export type ClientMessage = Hello | PlayMessage | UndoMessage | SettingsMessage;

export type ServerMessage = StateMessage | DoneMessage | RefusedMessage;

export interface LogLine {
  type: string;
  seat: number | null;
  rule: string;
  text: string;
  data: Record<string, unknown>;
}

export interface Offer {
  move: string;
  label: string;
  final?: boolean;
}

export interface ChoiceInfo {
  value: string;
  label: string;
  note: string;
}

export interface OptionInfo {
  name: string;
  label: string;
  choices: ChoiceInfo[];
  default: string | string[];
}

export interface GameInfo {
  name: string;
  title: string;
  seats: number[];
  options: OptionInfo[];
  bots: string[];
}

export interface ReferencePage {
  name: string;
  title: string;
  markdown: string;
}

export interface NewTable {
  game: string;
  seats: string[];
  options?: Record<string, unknown> | null;
  names?: (string | null)[];
  speed?: Speed;
}

export interface SeatTokens {
  id: string;
  tokens: (string | null)[];
  invite: string | null;
}

export interface Join {
  invite: string;
  name?: string | null;
}

export interface SeatInfo {
  kind: string;
  name: string | null;
  invited: boolean;
}

export interface TableSummary {
  id: string;
  game: string;
  options: Record<string, string | string[]>;
  seats: SeatInfo[];
  speed: Speed;
  paused: boolean;
  waiting: boolean;
  seq: number;
  to_move: number[];
  over: boolean;
  scores: number[];
  winners: number[];
  updated: number;
}

export interface SummaryQuery {
  ids: string[];
}

export interface SeatState {
  seat: number | null;
  view: Record<string, unknown>;
  moves: Offer[];
  undo: number;
}

export interface TableState {
  seat: number | null;
  view: Record<string, unknown>;
  moves: Offer[];
  undo: number;
  seq: number;
  over: boolean;
  deadline: number | null;
  table: TableSummary;
}

export interface Play {
  move: string;
  id?: string | null;
  joined?: boolean;
}

export interface Undo {
  id?: string | null;
  count?: number;
}

export interface Settings {
  paused?: boolean | null;
  speed?: Speed | null;
}

export interface Stored {
  seq: number;
}

export interface Refusal {
  cause: string;
  rule: string | null;
}

export interface Hello {
  type: "hello";
  tokens?: string[];
}

export interface PlayMessage {
  type: "move";
  move: string;
  id?: string | null;
  joined?: boolean;
  seat: number;
}

export interface UndoMessage {
  type: "undo";
  id?: string | null;
  count?: number;
  seat: number;
}

export interface SettingsMessage {
  type: "settings";
  paused?: boolean | null;
  speed?: Speed | null;
  id?: string | null;
}

export interface StateMessage {
  type: "state";
  seq: number;
  table: TableSummary;
  views: SeatState[];
  deadline: number | null;
  real_time: boolean;
  can_pause: boolean;
  log_from: number;
  log: LogLine[];
}

export interface DoneMessage {
  type: "done";
  seq: number;
  id: string | null;
}

export interface RefusedMessage {
  type: "refused";
  cause: string;
  rule: string | null;
  id: string | null;
  status: number;
}
