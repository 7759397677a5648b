/** The options with which each game was last started. */

import type { GameInfo, OptionInfo } from "../../generated/server";
import { stored } from "../../ui/stored";
import { isOffered } from "./opponents";
import { CLOCKS, quickPlan, type TablePlan } from "./plan";

const plans = stored(
  "last-plans",
  (found): Record<string, Partial<TablePlan> | null> =>
    typeof found === "object" ? { ...found } : {},
);

export function rememberPlan(game: GameInfo, plan: TablePlan): void {
  plans.value = { ...plans.value, [game.name]: plan };
}

/** A list may hold what no choice names, such as a board file. The server judges those. */
function stillValid(option: OptionInfo, kept: unknown): boolean {
  if (!Array.isArray(option.default)) return option.choices.some(({ value }) => value === kept);
  return Array.isArray(kept) && kept.every((each) => typeof each === "string");
}

/** Whatever is missing, damaged or no longer offered takes its default. */
export function lastPlan(game: GameInfo): TablePlan {
  const quick = quickPlan(game);
  const { seats, options, turnSeconds = 0, hints, byPost } = plans.peek()[game.name] ?? {};
  const seated =
    Array.isArray(seats) &&
    game.seats.includes(seats.length) &&
    seats.every((seat) => isOffered(game, `${seat?.kind}`) && typeof seat.name === "string");
  const kept = game.options
    .filter((option) => stillValid(option, options?.[option.name]))
    .map(({ name }) => [name, options?.[name]]);
  return {
    seats: seated ? seats : quick.seats,
    options: { ...quick.options, ...Object.fromEntries(kept) },
    turnSeconds: CLOCKS.has(turnSeconds) ? turnSeconds : 0,
    hints: hints !== false,
    byPost: byPost === true,
  };
}
