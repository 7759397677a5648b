import type { ComponentChildren } from "preact";
import type { DailyPar } from "../../generated/dailies";
import type { Attempts } from "./attempts";
import type { DailyWords } from "./shareText";

/** What a game gives to the screen of its daily challenge. */
export interface DailyGame extends DailyWords {
  name: string;
  attempts: Attempts;
  par(day: string): Promise<DailyPar>;
  /** The picture of a point. */
  icon(size: number): ComponentChildren;
  /** The label of the day's first attempt. */
  start: string;
}

export const longDate = (day: string) =>
  new Date(day).toLocaleDateString("en-GB", { dateStyle: "full", timeZone: "UTC" });
