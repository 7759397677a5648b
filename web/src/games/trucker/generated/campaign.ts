// Made from spaceport.games.trucker.routes.campaign by `python -m tools.page_types`.

export type Building = "realtime" | "turns";

export type Landmark =
  "cup" | "moon" | "planet" | "raider" | "ring" | "ringed" | "rocks" | "station" | "wreck";

export type Speaker = "brick" | "dash" | "gran" | "magpie" | "pell";

export interface Progress {
  attempts: number;
  stars: boolean[];
  best: number | null;
  table: string | null;
}

export interface StoryLine {
  speaker: Speaker;
  name: string;
  text: string;
}

export interface JobGoal {
  text: string;
  met: boolean;
}

export interface JobRival {
  bot: string;
  name: string;
}

export interface JobSheet {
  id: string;
  title: string;
  x: number;
  y: number;
  landmark: Landmark;
  opened_by: string[];
  open: boolean;
  licence: string | null;
  flights: string[];
  mission: string | null;
  rivals: JobRival[];
  new: string;
  goals: JobGoal[];
  before: StoryLine[];
  after: StoryLine[];
  fee: number;
  best: number | null;
  attempts: number;
  table: string | null;
}

export interface MapRegion {
  id: string;
  title: string;
  jobs: JobSheet[];
}

export interface LicenceCard {
  id: string;
  title: string;
  text: string;
  price: number;
  held: boolean;
  on_sale: boolean;
}

export interface Campaign {
  regions: MapRegion[];
  licences: LicenceCard[];
  earned: number;
  purse: number;
  next: string | null;
  ending: StoryLine[];
}

export interface JobAttempt {
  job: string;
  building?: Building;
  speed?: "fast" | "instant" | "normal" | "slow";
  briefings?: boolean;
}

export interface LicenceOrder {
  licence: string;
}
