/** Making tables, and naming their seats. */

import type { Seat } from "../../contract/game";
import type { NewTable, SeatTokens, TableSummary } from "../../generated/server";
import { speed } from "../../ui/motion";
import { navigate, tablePath } from "../../ui/router";
import { toast } from "../../ui/toast";
import { api, causeOf } from "./api";
import { keep } from "./credentials";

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

/** Whether the table waits for a person in one of these seats. */
export const awaited = (table: TableSummary, seats: readonly number[]): boolean =>
  !table.paused &&
  table.to_move.some((seat) => seats.includes(seat) && !table.seats[seat]?.stand_in);

/** The same game for someone who only watched it: they take the first person's seat. */
export function ownCopyOf(table: TableSummary): NewTable {
  const kinds = table.seats.map(({ kind }) => (isBot(kind) ? kind : OPEN));
  const seats = kinds.with(Math.max(0, kinds.indexOf(OPEN)), HUMAN);
  return { game: table.game, options: table.options, seats };
}

export function enter(table: SeatTokens): void {
  keep(table);
  navigate(tablePath(table.id));
}

/** Makes a table and goes to it, or says why not. */
export async function startTable(table: NewTable): Promise<void> {
  try {
    enter(await api.create({ ...table, speed: speed.value, held: table.seats.includes(OPEN) }));
  } catch (error) {
    toast(causeOf(error));
  }
}
