// Made from spaceport.server.messages by `python -m tools.page_types`.

export type Speed = "fast" | "instant" | "normal" | "slow";

export type SeatAction = "leave" | "ready" | "rename" | "replace" | "resign" | "return" | "skip";

export type Notice =
  "deleted" | "host-link" | "link-ended" | "link-made" | "link-used" | "proposal";

export type ClientMessage =
  | Hello
  | PlayMessage
  | UndoMessage
  | SettingsMessage
  | ArrangeMessage
  | SeatMessage
  | ChatMessage
  | RematchMessage
  | LookingMessage
  | PingMessage;

export type ServerMessage = StateMessage | ChangesMessage | DoneMessage | RefusedMessage;

export interface Hello {
  type: "hello";
  tokens?: string[];
  resume?: string;
  changes?: boolean;
  looking?: boolean;
}

export interface PlayMessage {
  type: "move";
  move: string;
  id?: string | null;
  joined?: boolean;
  seq?: number | null;
  seat: number;
}

export interface UndoMessage {
  type: "undo";
  id?: string | null;
  count?: number;
  seq?: number | null;
  seat: number;
}

export interface SettingsMessage {
  type: "settings";
  paused?: boolean | null;
  speed?: Speed | null;
  id?: string | null;
}

export interface ArrangeMessage {
  type: "arrange";
  seats?: string[] | null;
  options?: {
    [k: string]: unknown;
  } | null;
  turn_seconds?: number | null;
  hints?: boolean | null;
  listed?: boolean | null;
  by_post?: boolean | null;
  start?: boolean;
  drop_open?: boolean;
  id?: string | null;
}

export interface SeatMessage {
  type: "seat";
  action: SeatAction;
  name?: string | null;
  other?: number | null;
  seat: number;
  id?: string | null;
}

export interface ChatMessage {
  type: "chat";
  text: string;
  id?: string | null;
  seat: number;
}

export interface RematchMessage {
  type: "rematch";
  id?: string | null;
}

export interface LookingMessage {
  type: "looking";
  looking: boolean;
  id?: string | null;
}

export interface PingMessage {
  type: "ping";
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
  chat_from: number;
  chat: ChatLine[];
  connected: number[];
  spectators: number;
  clocks: (number | null)[];
  resume: string;
}

export interface TableSummary {
  id: string;
  game: string;
  options: {
    [k: string]: string | string[];
  };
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
  automata: string[];
  held: boolean;
  turn_seconds: number;
  conceded: boolean;
  imported: boolean;
  rematch: string | null;
  hints: boolean;
  missing: string | null;
  briefings: boolean;
  unready: number[];
  removals: number;
  listed: boolean;
  league: string | null;
  rated: boolean;
  why_unrated: string | null;
  by_order: number[];
  by_post: boolean;
  proposal: Proposal | null;
  pause_agreed: boolean;
  only_bots_race: boolean;
  skipping: boolean;
  challenge: string | null;
  clocks: (number | null)[];
}

export interface SeatInfo {
  kind: string;
  name: string | null;
  invited: boolean;
  stand_in: string | null;
  timed_out: boolean;
  resigned: boolean;
  link_made: number;
  link_used: number;
  rekeyed: boolean;
  program: boolean;
}

export interface Proposal {
  number: number;
  seat: number;
  unanswered: number[];
  paused: boolean | null;
  turn_seconds: number | null;
}

export interface SeatState {
  seat: number | null;
  view: {
    [k: string]: unknown;
  };
  moves: Offer[];
  undo: number;
}

export interface Offer {
  final?: boolean;
  label: string;
  move: string;
  warning?: string;
}

export interface LogLine {
  data: {
    [k: string]: unknown;
  };
  rule: string;
  seat: number | null;
  text: string;
  type: string;
}

export interface ChatLine {
  seat: number;
  name: string | null;
  text: string;
  at: number;
  id: string | null;
  notice: Notice | null;
}

export interface ChangesMessage {
  type: "changes";
  seq: number;
  changes: unknown;
  done: DoneMessage | null;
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

export interface ServerInfo {
  url: string | null;
}

export interface Address {
  url: string;
  interface: string;
}

export interface QrQuery {
  text: string;
}

export interface FileText {
  text: string;
}

export interface ServerBox {
  text: string;
  forced: boolean;
}

export interface ChooseBox {
  text: string;
}

export interface QrCode {
  size: number;
  path: string;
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

export interface CharacterInfo {
  id: string;
  name: string;
  description: string;
}

export interface GameInfo {
  name: string;
  title: string;
  seats: number[];
  options: OptionInfo[];
  bots: string[];
  characters: CharacterInfo[];
}

export interface ReferencePage {
  name: string;
  title: string;
  markdown: string;
}

export interface NewTable {
  game: string;
  seats: string[];
  options?: {
    [k: string]: unknown;
  } | null;
  names?: (string | null)[];
  speed?: Speed;
  turn_seconds?: number;
  held?: boolean;
  hints?: boolean;
  briefings?: boolean;
  listed?: boolean;
  by_post?: boolean;
}

export interface Arrange {
  seats?: string[] | null;
  options?: {
    [k: string]: unknown;
  } | null;
  turn_seconds?: number | null;
  hints?: boolean | null;
  listed?: boolean | null;
  by_post?: boolean | null;
  start?: boolean;
  drop_open?: boolean;
}

export interface SeatChange {
  action: SeatAction;
  name?: string | null;
  other?: number | null;
}

export interface NewLink {
  other: number;
}

export interface Say {
  text: string;
  id?: string | null;
}

export interface SeatTokens {
  id: string;
  tokens: (string | null)[];
  invite: string | null;
}

export interface Rekey {
  token?: string | null;
}

export interface Join {
  invite: string;
  name?: string | null;
  token?: string | null;
  bot?: boolean;
}

export interface Imagined {
  seq: number;
  record: {
    [k: string]: unknown;
  };
}

export interface NewProposal {
  paused?: boolean | null;
  turn_seconds?: number | null;
}

export interface ProposalAnswer {
  number: number;
  accept: boolean;
}

export interface StandingOrders {
  options: OptionInfo[];
  orders: {
    [k: string]: string;
  };
}

export interface SummaryQuery {
  ids: string[];
}

export interface TableState {
  seat: number | null;
  view: {
    [k: string]: unknown;
  };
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
  seq?: number | null;
}

export interface Undo {
  id?: string | null;
  count?: number;
  seq?: number | null;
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
