// Made from spaceport.games.cruise.view_types by `python -m tools.page_types`.

export type Resource = "food" | "oxygen" | "fuel";

export type GuestType = "adventurous" | "relaxing" | "family";

export type Stop = "adventurous" | "relaxing" | "family" | "space" | "earth";

export type Phase = "setup" | "playing" | "last-round" | "final-turns" | "jumps" | "over";

export type Provenance = "published" | "inferred" | "stand-in";

export type PromptKind =
  | "setup-development"
  | "setup-blueprint"
  | "advance"
  | "pilot-guest"
  | "drop-token"
  | "excursions"
  | "main"
  | "action"
  | "move-worker"
  | "choose-launch"
  | "develop"
  | "hire"
  | "supplies"
  | "blueprints"
  | "segments"
  | "new-ship"
  | "silo-take"
  | "silo-refill"
  | "schedule"
  | "flip-token"
  | "advertise"
  | "draw-cards"
  | "refill-cards"
  | "order-discards"
  | "funding"
  | "resources"
  | "payment"
  | "board"
  | "fuel"
  | "add-guest"
  | "reset"
  | "buy-card"
  | "use-technology"
  | "raise-silo"
  | "keep-card"
  | "frame-ship"
  | "recycle"
  | "end-turn"
  | "card-limit"
  | "blueprint-limit"
  | "jump";

export interface GoodsView {
  money?: number;
  ads?: number;
  vp?: number;
  reputation?: number;
  resources?: number;
  funding?: number;
  cards?: number;
  food?: number;
  oxygen?: number;
  fuel?: number;
}

export interface Reason {
  cause: string;
  rule: string | null;
}

export interface Piece {
  owner: number;
  expert?: boolean;
}

export interface LocationView {
  id: string;
  actions: string[];
  worker: Piece | null;
}

export interface AreaView {
  id: string;
  owners: number[];
  technology: string | null;
  access: "empty" | "own" | "open" | "rent";
  fee: number;
}

export interface Reach {
  links: string[];
  fee: number;
  payees: number[];
}

export interface CruiseSlotView {
  id: string;
  cruise: string | null;
  consultant: number | null;
  tickets: GuestType[];
}

export interface DisplayShipView {
  id: string;
  cockpit: string | null;
  engine: string | null;
}

export interface GoalView {
  id: string;
  levels: number[];
  level: number;
  claimed: number[];
  amounts: number[];
}

export interface YearView {
  size: number;
  cubes: number[];
  scored: boolean;
}

export interface FlightView {
  cruise: string;
  stop: number;
  expert: boolean;
  guests: GuestType[];
  token: string | null;
  day_pays: GoodsView;
}

export interface ShipView {
  id: string;
  cockpit: string;
  cockpit_vp: number;
  engine: string;
  segments: string[];
  limit: number;
  cabins: number;
  launches: number;
  flight: FlightView | null;
}

export interface TokenView {
  id: string;
  state: "ready" | "flipped" | "gone";
  funding: GoodsView | null;
}

export interface StorageView {
  resource: Resource;
  amount: number;
  limit: number;
  built: number;
}

export interface ExpertView {
  id: string;
  hired: boolean;
  cost: number;
}

export interface PlayerView {
  vp: number;
  money: number;
  ads: number;
  reputation: number;
  wings: number;
  storage: StorageView[];
  idle_workers: number;
  idle_experts: number;
  experts: ExpertView[];
  tower: TokenView[];
  upgrades: string[];
  destination_vp: Record<string, number>;
  ships: ShipView[];
  ship_limit: number;
  blueprints: string[];
  hand_size: number;
}

export interface CheckItem {
  id: "cruise" | "pilot" | "cabins" | "guests" | "food" | "oxygen" | "fuel";
  state: "ok" | "warn" | "missing";
  text: string;
  need?: number;
  stored?: number;
  cards?: number;
}

export interface Checklist {
  ship: string;
  ready: boolean;
  summary: string;
  items: CheckItem[];
}

export interface Prompt {
  seat: number;
  kind: PromptKind;
  title: string;
  detail: string;
  doing: string;
  left?: number;
  ship?: string;
  due?: GoodsView;
  countdown?: number;
}

export interface TurnView {
  seat: number;
  location: string | null;
  meeting: boolean;
  actions_done: number;
  actions_left: number;
  action: string | null;
  reach: Record<string, Reach>;
  cashed_in: boolean;
  played: string[];
}

export interface ScoreLine {
  id: string;
  label: string;
  rule: string;
  final: boolean;
  points: number[];
}

export interface Result {
  ranking: number[];
  tie_break: string | null;
}

export interface SoloGoal {
  id: string;
  needed: number;
}

export interface SoloView {
  seat: number;
  level: string;
  card: number | null;
  support: number;
  cards_left: number;
  goals: SoloGoal[];
}

export interface CruiseView {
  game: "cruise";
  seat: number | null;
  setup: string;
  phase: Phase;
  year: number;
  round: number;
  first: number;
  prompt: Prompt | null;
  turn: TurnView;
  locations: LocationView[];
  links: AreaView[];
  technologies: AreaView[];
  expert_tile: string;
  offer: (string | null)[];
  ship_display: DisplayShipView[];
  agendas: (string | null)[];
  discards: string[];
  aside: string[];
  deck_size: number;
  silo: Record<string, number>;
  cruises: CruiseSlotView[];
  queue: GuestType[][];
  guest_supply: Record<string, number>;
  guest_bonuses: Record<string, GoodsView>;
  progress: YearView[];
  goals: GoalView[];
  players: PlayerView[];
  score_sheet: ScoreLine[];
  result: Result | null;
  rachel: SoloView | null;
  hand: string[];
  checklists: Checklist[];
  placements: Record<string, Record<string, Reach>>;
  blocked: Record<string, Reason>;
}

export interface CruiseOffer {
  move: string;
  label: string;
  free: boolean;
  cost: GoodsView;
  gain: GoodsView;
  short: boolean;
  final?: boolean;
}

export interface Named {
  name: string;
  text: string;
  rule: string;
}

export interface CardInfo {
  name: string;
  text: string;
  rule: string;
  number: number;
  resource: Resource;
  when: string;
  short: string;
}

export interface TechnologyInfo {
  name: string;
  text: string;
  rule: string;
  number: number;
  short: string;
}

export interface UpgradeInfo {
  name: string;
  text: string;
  rule: string;
  type: GuestType;
}

export interface TokenInfo {
  name: string;
  text: string;
  rule: string;
  brown: boolean;
  bonus: GoodsView;
}

export interface CockpitInfo {
  name: string;
  text: string;
  rule: string;
  vp: number;
  per: string;
}

export interface BlueprintInfo {
  name: string;
  icons: GuestType[];
  cost: number;
  vp: number;
}

export interface CruiseInfo {
  stops: Stop[];
  fuel: number;
}

export interface ReputationSpace {
  icon: "money" | "ads" | "resources" | null;
  fee: number;
  vp: number;
}

export interface SoloCardInfo {
  first_choice: string;
  fallback: string;
  numbers: number[];
  location: string;
}

export interface StandIn {
  provenance: Provenance;
  text: string;
}

export interface CruiseCatalogue {
  locations: Record<string, string>;
  areas: Record<string, string>;
  actions: Record<string, Named>;
  cards: Record<string, CardInfo>;
  technologies: Record<string, TechnologyInfo>;
  expert_tiles: Record<string, Named>;
  experts: Record<string, Named>;
  upgrades: Record<string, UpgradeInfo>;
  tokens: Record<string, TokenInfo>;
  goals: Record<string, Named>;
  cockpits: Record<string, CockpitInfo>;
  engines: Record<string, GoodsView>;
  blueprints: Record<string, BlueprintInfo>;
  cruises: Record<string, CruiseInfo>;
  reputation: ReputationSpace[];
  offer_surcharges: number[];
  agenda_bonuses: GoodsView[];
  guest_prices: Record<string, number>;
  development_costs: number[];
  silo_top: number;
  hand_limit: number;
  solo_cards: SoloCardInfo[];
  solo_actions: Record<string, string>;
  stand_ins: StandIn[];
}
