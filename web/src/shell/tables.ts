/** Making tables, and naming their seats. */

import type { NewTable, TableSummary } from "../generated/server";
import { speed } from "../ui/motion";
import { toast } from "../ui/toast";
import { api, causeOf } from "./api";
import type { Seat } from "./game";
import { keep } from "./keyring";
import { navigate, tablePath } from "./router";

export const HUMAN = "human";
export const OPEN = "open";
export const LONGEST_NAME = 24;

const COLOURS = ["Blue", "Yellow", "Pink", "Green", "Orange"];
const STARS = ["Sirius", "Vega", "Rigel", "Altair", "Deneb"];

export const isBot = (kind: string): boolean => kind !== HUMAN && kind !== OPEN;

export const defaultName = (seat: number, kind: string): string =>
  (isBot(kind) ? STARS : COLOURS)[seat] ?? `Seat ${seat + 1}`;

export function seatsOf(table: TableSummary): Seat[] {
  return table.seats.map(({ kind, name }, seat) => ({
    name: name ?? defaultName(seat, kind),
    bot: isBot(kind) ? kind : null,
  }));
}

/** The same game again. People who play from other screens have to be invited anew. */
export function rematchOf(table: TableSummary, held: readonly number[]): NewTable {
  const seats = table.seats.map(({ kind }, seat) => {
    if (isBot(kind)) return kind;
    return held.length === 0 || held.includes(seat) ? HUMAN : OPEN;
  });
  const names = table.seats.map(({ name }, seat) => (seats[seat] === OPEN ? null : name));
  return { game: table.game, options: table.options, seats, names };
}

/** Makes a table and goes to it, or says why not. */
export async function startTable(table: NewTable): Promise<void> {
  try {
    const made = await api.create({ ...table, speed: speed.value });
    keep(made);
    navigate(tablePath(made.id));
  } catch (error) {
    toast(causeOf(error));
  }
}
