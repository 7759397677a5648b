/** A table as it is being set up. */

import type { GameInfo, NewTable } from "../../generated/server";
import type { OptionValues } from "../game";
import { HUMAN, OPEN } from "../tables";
import { POSTERS } from "./posters";

export interface PlannedSeat {
  kind: string;
  name: string;
}

export interface Plan {
  seats: PlannedSeat[];
  options: OptionValues;
}

export function botSeat(game: GameInfo): PlannedSeat {
  return { kind: game.bots.includes("easy") ? "easy" : (game.bots[0] ?? HUMAN), name: "" };
}

/** One person against easy bots, with the game's default options. */
export function quickPlan(game: GameInfo): Plan {
  const liked = POSTERS[game.name]?.seats ?? 0;
  const count = game.seats.includes(liked) ? liked : Math.max(...game.seats);
  return {
    seats: [{ kind: HUMAN, name: "" }, ...Array.from({ length: count - 1 }, () => botSeat(game))],
    options: Object.fromEntries(game.options.map((option) => [option.name, option.default])),
  };
}

export function tableOf(game: GameInfo, { seats, options }: Plan): NewTable {
  return {
    game: game.name,
    seats: seats.map(({ kind }) => kind),
    names: seats.map(({ kind, name }) => (kind !== OPEN && name.trim()) || null),
    options,
  };
}
