/** A table as it is being set up. */

import type { OptionValues } from "../../contract/game";
import { pluginOf } from "../../contract/registry";
import type { GameInfo, NewTable, TableSummary } from "../../generated/server";
import { HUMAN, isBot, OPEN } from "../client/tables";

const FRIENDS_SEATS = 4;

/** The times that a turn clock can give for each decision, in seconds. */
export const CLOCKS = new Map([
  [0, "None"],
  [60, "1 min"],
  [180, "3 min"],
  [600, "10 min"],
  [3600, "1 hour"],
  [28_800, "8 hours"],
  [86_400, "1 day"],
  [259_200, "3 days"],
  [604_800, "1 week"],
]);

const CLOCK_NOTE = "For each decision. When it runs out, a bot plays until its owner is back.";
export const CLOCK_OPTION = {
  label: "Turn clock",
  choices: [...CLOCKS].map(([seconds, label]) => ({
    value: `${seconds}`,
    label,
    note: seconds ? CLOCK_NOTE : "",
  })),
};

export const clockLabel = (seconds: number): string => CLOCKS.get(seconds) ?? `${seconds} s`;

export interface PlannedSeat {
  kind: string;
  name: string;
}

export interface TablePlan {
  seats: PlannedSeat[];
  options: OptionValues;
  turnSeconds: number;
  hints: boolean;
  byPost: boolean;
}

export function botSeat(game: GameInfo): PlannedSeat {
  return { kind: game.bots.includes("easy") ? "easy" : (game.bots[0] ?? HUMAN), name: "" };
}

/** One person against easy bots, with the game's default options. */
export function quickPlan(game: GameInfo): TablePlan {
  const liked = pluginOf(game.name)?.poster.seats ?? 0;
  const count = game.seats.includes(liked) ? liked : Math.max(...game.seats);
  return {
    seats: [{ kind: HUMAN, name: "" }, ...Array.from({ length: count - 1 }, () => botSeat(game))],
    options: {
      ...Object.fromEntries(game.options.map((option) => [option.name, option.default])),
      ...pluginOf(game.name)?.ownOptions?.(),
    },
    turnSeconds: 0,
    hints: true,
    byPost: false,
  };
}

/** One person against one bot of that level. */
export function planAgainst(game: GameInfo, level: string): TablePlan {
  return { ...quickPlan(game), seats: [HUMAN, level].map((kind) => ({ kind, name: "" })) };
}

export const OPEN_SEAT: PlannedSeat = { kind: OPEN, name: "" };

/** One person and open seats. The rest is settled in the waiting room. */
export function friendsPlan(game: GameInfo): TablePlan {
  const open = Array.from({ length: FRIENDS_SEATS - 1 }, () => OPEN_SEAT);
  return { ...quickPlan(game), seats: [{ kind: HUMAN, name: "" }, ...open] };
}

export function planOf({ seats, options, turn_seconds, hints, by_post }: TableSummary): TablePlan {
  const planned = seats.map(({ kind, name }) => ({ kind, name: name ?? "" }));
  return { seats: planned, options, turnSeconds: turn_seconds, hints, byPost: by_post };
}

/** A turn clock is offered only if more than one person plays. */
export const maySetClock = (seats: readonly PlannedSeat[]): boolean =>
  seats.filter(({ kind }) => !isBot(kind)).length > 1;

export function tableOf(
  game: GameInfo,
  { seats, options, turnSeconds, hints, byPost }: TablePlan,
): NewTable {
  return {
    game: game.name,
    seats: seats.map(({ kind }) => kind),
    names: seats.map(({ kind, name }) => (kind !== OPEN && name.trim()) || null),
    options,
    turn_seconds: maySetClock(seats) ? turnSeconds : 0,
    hints,
    by_post: byPost,
  };
}
