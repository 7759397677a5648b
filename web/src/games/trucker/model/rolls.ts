/** Without a clock one update may bring several rolls. They are shown one after another. */

import type { LogLine } from "../../../contract/game";
import type { IntrudedData, StruckData, WalkView } from "../generated/views";

export const DICE_MS = 300;
export const APPROACH_MS = 400;
export const STRIKE_MS = 400;
const LINGER_MS = 800;
const STEP_MS = 320;
const LONGEST_WALK_MS = 1500;

/** What one roll did to one ship. Times are in milliseconds at normal speed. */
export interface Volley {
  lines: LogLine[];
  struck?: StruckData;
  walks: WalkView[];
  /** After the update. */
  start: number;
  /** After its start: when the threat lands, and when any intruder has walked. */
  impact: number;
  harm: number;
}

export const walkMs = (steps: number): number => Math.min(LONGEST_WALK_MS, steps * STEP_MS);

function volleyOf(lines: LogLine[], seat: number, start: number): Volley {
  const mine = <Data>(type: string) =>
    lines
      .filter((line) => line.type === type && line.seat === seat)
      .map(({ data }) => data as Data);
  const [struck] = mine<StruckData>("Struck");
  const walks = mine<IntrudedData>("Intruded").map(({ walk }) => walk);
  const rolled = lines.some(({ type }) => type === "Rolled");
  const impact = (rolled ? DICE_MS + APPROACH_MS : 0) + (rolled || struck ? STRIKE_MS : 0);
  const harm = impact + walkMs(Math.max(0, ...walks.map(({ path }) => path.length)));
  return { lines, struck, walks, start, impact, harm };
}

/** The last is the roll that the view shows. Unless `apart`, it is the only one. */
export function volleysOf(news: readonly LogLine[], seat: number, apart: boolean): Volley[] {
  const cuts = [...news.keys()].filter((at) => apart && news[at]?.type === "Rolled");
  let start = 0;
  return [0, ...cuts].map((from, place) => {
    const volley = volleyOf(news.slice(from, cuts[place]), seat, start);
    if (volley.struck) start += volley.harm + LINGER_MS;
    return volley;
  });
}
