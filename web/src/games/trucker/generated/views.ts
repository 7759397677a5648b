// Made from spaceport.games.trucker.view_types by `python -m tools.page_types`.

export interface TileView {
  kind: string;
  sides: string;
  facing: number;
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

export interface KindView {
  label: string;
  help: string;
  rule: string;
  cells: number;
  containers: number;
  special: boolean;
  reinforced?: number;
  expansion?: string;
}

export interface TradeView {
  label: string;
  help: string;
  rule: string;
  markups: Record<string, number>;
}

export interface HandicapView {
  label: string;
  help: string;
}

export interface ThreatView {
  kind: string;
  side: number;
  hands?: string[];
  steps?: number;
}

export interface PenaltyView {
  measure: string;
  kind: string;
  amount: number;
}

export interface CardView {
  kind: string;
  stand_in?: boolean;
  title: string;
  help: string;
  rule: string;
  level: number;
  days: number;
  credits: number;
  crew: number;
  strength: number;
  goods: string[][];
  threats: ThreatView[];
  penalties: PenaltyView[];
}

export interface PolicyView {
  premium: number;
  limit: number;
}

export interface LinkView {
  square: string;
  mark: string;
  open: boolean;
}

export interface AreaView {
  name: string;
  squares: string[];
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

export interface PresetView {
  label: string;
  note: string;
  flights: string[];
}

export interface TruckerCatalogue {
  kinds: Record<string, KindView>;
  tiles: TileView[];
  cards: CardView[];
  boards: Record<string, BoardView>;
  presets: PresetView[];
  trades?: Record<string, TradeView>;
  handicaps?: Record<string, HandicapView>;
  prices: Record<string, number>;
  track: number;
}

export interface StrikeView {
  line: string;
  path: string[];
  square: string | null;
  outcome: string;
  by: string | null;
}

export interface DecisionView {
  kind: string;
  title: string;
  text: string;
  rule: string;
  suggested: string;
  routine: boolean;
  dock?: string[];
}

export interface LossView {
  square: string;
  falls: boolean;
}

export interface TruckerOffer {
  move: string;
  label: string;
  final?: boolean;
  points?: number;
  strikes?: StrikeView[];
  detail?: string;
  squares?: string[];
  losses?: LossView[];
  cells?: number;
  strength?: number;
  position?: number;
  goods?: string[];
  wasteful?: boolean;
}

export interface WalkView {
  hand: string;
  path: string[];
  end: string;
  killed: number;
}

export interface CardTurnedData {
  card: number;
}

export interface LinksOpenedData {
  die: number;
  squares: string[];
}

export interface RolledData {
  threat: string;
  side: number | null;
  turned: boolean;
  dice: number[];
  lines: string[];
}

export interface StruckData {
  threat: string;
  side: number;
  strikes: StrikeView[];
}

export interface PartsLostData {
  cause: string;
  parts: PartView[];
}

export interface MovedData {
  days: number;
  start: number;
  end: number;
}

export interface PoweredData {
  measure: string;
  strength: number;
  squares: string[];
}

export interface SteeredData {
  squares: string[];
  side: number;
  before: StrikeView[];
  strikes: StrikeView[];
}

export interface IntrudedData {
  threat: string;
  walk: WalkView;
}

export interface PlayerView {
  board?: BoardView;
  partner?: number;
  handicap?: string;
  trade?: string;
  loans?: number;
  jumped?: boolean;
  thrusters?: string[];
  walks?: WalkView[];
  parts: PartView[];
  figures: FiguresView;
  ships: ShipView[];
  mistakes: MistakeView[];
  weak_spot: WeakSpotView | null;
  builder: BuilderView | null;
  order: number | null;
  credits: number | null;
  debt: number;
  lost: number;
  loss_limit: number | null;
  loss_cost: number;
  position: number | null;
  place: number | null;
  out: string | null;
  deciding: string | null;
  declared: number | null;
  planet: number | null;
  strikes: StrikeView[];
  outcomes: string[];
}

export interface YardView {
  turn?: TurnView;
  face_down: number;
  face_up: (number | null)[];
  hourglass: HourglassView;
  piles: PileView[];
  orders: (number | null)[];
  closed: boolean;
  aids: AidView[];
  keep_clear: string[];
  blocked: Record<string, string>;
}

export interface AttackView {
  index: number;
  kind: string;
  side: number | null;
  turned: boolean;
  dice: number[];
  roller: number;
}

export interface FlightView {
  cards: number;
  turned: number[];
  next_level: number | null;
  line: number | null;
  attack: AttackView | null;
  known: number[];
  upcoming?: (number | null)[];
}

export interface ResultView {
  tiles: number;
  place: number | null;
  rewards: number;
  premium: number;
  bonus: number;
  looks: number;
  exposed: number;
  goods: string[];
  sales: number;
  lost: number;
  losses: number;
  waived: number;
  fares?: number;
  fees?: number;
  subsidy?: number;
  interest?: number;
  net: number;
}

export interface TruckerView {
  seat: number | null;
  stage: string;
  flights: string[];
  round: number;
  assisted: boolean;
  expansions?: string[];
  variants?: string[];
  board: BoardView;
  players: PlayerView[];
  deadline: number | null;
  yard: YardView | null;
  flight: FlightView | null;
  decision: DecisionView | null;
  results: ResultView[][];
  winners: number[];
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

export interface MistakeView {
  rule: string;
  squares: string[];
  message: string;
}

export interface ShipView {
  name: string;
  tiles: number;
  pieces: number;
}

export interface WeakSpotView {
  squares: string[];
  premium: number;
}

export interface AsideView {
  tile: number;
  out: boolean;
}

export interface BuilderView {
  held: number | null;
  loose: string | null;
  turn: number;
  aside: (AsideView | null)[];
  reading: number | null;
}

export interface RunView {
  name: string;
  finished_only: boolean;
}

export interface HourglassView {
  runs: RunView[];
  run: number;
  length: number;
  action: "flip" | "roll" | null;
  note: string;
}

export interface PileView {
  size: number;
  reader: number | null;
  read: boolean;
  cards: number[] | null;
}

export interface AidView {
  square: string;
  fits: number[];
  problems: string[];
  weak_spot?: number;
  premium?: number;
}

export interface TurnView {
  seat: number;
  points: number[];
  costs: Record<string, number>;
  allowance: number;
  carry: number;
  rounds: number;
  rounds_left: number | null;
  waiting: boolean;
}
