// Made from spaceport.games.cruise.routes.daily by `python -m tools.page_types`.
import type { ModuleNote, Opening } from "./career";

export interface DailyCruise {
  day: string;
  module: ModuleNote | null;
  opening: Opening;
}
