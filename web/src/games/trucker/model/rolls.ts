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
export interface Roll {
  lines: LogLine[];
  struck?: StruckData;
  walks: WalkView[];
  /** After the update. */
  start: number;
  /** After its start: when the threat lands, and when any intruder has walked. */
  impact: number;
  damageTime: number;
}

export const walkMs = (steps: number): number => Math.min(LONGEST_WALK_MS, steps * STEP_MS);

function rollOf(lines: LogLine[], seat: number, start: number): Roll {
  const mine = <Data>(type: string) =>
    lines
      .filter((line) => line.type === type && line.seat === seat)
      .map(({ data }) => data as Data);
  const [struck] = mine<StruckData>("Struck");
  const walks = mine<IntrudedData>("Intruded").map(({ walk }) => walk);
  const rolled = lines.some(({ type }) => type === "Rolled");
  const impact = (rolled ? DICE_MS + APPROACH_MS : 0) + (rolled || struck ? STRIKE_MS : 0);
  const damageTime = impact + walkMs(Math.max(0, ...walks.map(({ path }) => path.length)));
  return { lines, struck, walks, start, impact, damageTime };
}

/**
 * The rolls of an update, ending with the one that the view shows. Unless `apart`, all count as
 * one.
 */
export function rollsOf(newEvents: readonly LogLine[], seat: number, apart: boolean): Roll[] {
  const cuts = [...newEvents.keys()].filter((at) => apart && newEvents[at]?.type === "Rolled");
  let start = 0;
  return [0, ...cuts].map((from, place) => {
    const roll = rollOf(newEvents.slice(from, cuts[place]), seat, start);
    if (roll.struck) start += roll.damageTime + LINGER_MS;
    return roll;
  });
}
