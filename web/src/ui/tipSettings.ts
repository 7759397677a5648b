import { stored } from "./stored";

export const tipsOn = stored("tips", (found) => found !== false);
/** Each is a game's name and a tip's id, as in "cruise/goals". */
export const tipsSeen = stored("tips.seen", (found): string[] =>
  Array.isArray(found) ? found.filter((each) => typeof each === "string") : [],
);
