// Made from spaceport.games.cruise.routes.career by `python -m tools.page_types`.
import type { BlueprintInfo } from "./views";

export interface ModuleNote {
  name: string;
  adds: string;
}

export interface Opening {
  spaces_left: number;
  money: number;
  ads: number;
  reputation: number;
  ships: BlueprintInfo[][];
}

export interface Progress {
  attempts: number;
  stars: boolean[];
  best: number | null;
  table: string | null;
}

export interface ScenarioGoal {
  text: string;
  met: boolean;
}

export interface ScenarioRival {
  bot: string;
  name: string | null;
}

export interface ScenarioSheet {
  id: string;
  title: string;
  story: string;
  twist: string;
  minutes: number;
  rivals: ScenarioRival[];
  new: ModuleNote[];
  opening: Opening;
  goals: ScenarioGoal[];
  best: number | null;
  attempts: number;
  table: string | null;
}

export interface Career {
  scenarios: ScenarioSheet[];
  next: string | null;
}

export interface ScenarioAttempt {
  scenario: string;
  speed?: "fast" | "instant" | "normal" | "slow";
}
