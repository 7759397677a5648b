/** Making tables, and naming their seats. */

import type { Seat } from "../../contract/game";
import type { NewTable, SeatTokens, TableSummary } from "../../generated/server";
import { speed } from "../../ui/motion";
import { partsOf } from "../../ui/Portrait";
import { navigate, tablePath } from "../../ui/router";
import { dismissToast, toast } from "../../ui/toast";
import { capitalised } from "../../ui/words";
import { api, causeOf } from "./api";
import { saveTokens } from "./credentials";
import { ensurePlayer } from "./player";

export const HUMAN = "human";
export const OPEN = "open";
export const LONGEST_NAME = 24;

const PERSON_NAMES = ["Blue", "Yellow", "Pink", "Green", "Orange"];
const BOT_NAMES = ["Sirius", "Vega", "Rigel", "Altair", "Deneb"];

export const isBot = (kind: string): boolean => kind !== HUMAN && kind !== OPEN;

/** The host's own bots are named as `module:Class`. */
export const isHostsBot = (kind: string): boolean => kind.includes(":");

export const isDaily = (challenge: string): boolean => /daily-[\d-]+$/.test(challenge);

export const botTitle = (kind: string): string =>
  isHostsBot(kind) ? "The host's bot" : `${capitalised(partsOf(kind)[0])} bot`;

export const defaultName = (seat: number, kind: string): string =>
  (isBot(kind) ? BOT_NAMES : PERSON_NAMES)[seat] ?? `Seat ${seat + 1}`;

const asRead = (name: string) =>
  name
    .normalize("NFKC")
    .replace(/[\p{Cc}\p{Default_Ignorable_Code_Point}\s\u2800]/gu, "")
    .toLowerCase();

/** A default name, or one from an old table, may be another's. Then it gets its seat's number. */
export function seatsOf(table: TableSummary): Seat[] {
  const taken = ["You", ...table.automata].map(asRead);
  return table.seats.map(({ kind, name: given, resigned, program }, seat) => {
    const name = given && asRead(given) ? given : defaultName(seat, kind);
    const isOwn = !taken.includes(asRead(name));
    taken.push(asRead(name));
    return {
      name: `${name}${isOwn ? "" : ` (${seat + 1})`}${program ? " (bot)" : ""}`,
      bot: program ? "program" : isBot(kind) ? kind : null,
      resigned,
    };
  });
}

/** Seats and automata. The summary lists only seats, so if none has won, any automaton has. */
export const winnersOf = ({ winners, seats, automata, over }: TableSummary): number[] =>
  winners.length || !over ? winners : automata.map((_, number) => seats.length + number);

/** Whether the table waits for a person in one of these seats. */
export const isWaitingFor = (table: TableSummary, seats: readonly number[]): boolean =>
  !table.paused &&
  table.to_move.some(
    (seat) =>
      seats.includes(seat) && !table.seats[seat]?.stand_in && !table.by_order.includes(seat),
  );

/** A new table with the same settings, for a spectator, who takes the first person's seat. */
export function ownCopyOf(table: TableSummary): NewTable {
  const kinds = table.seats.map(({ kind }) => (isBot(kind) ? kind : OPEN));
  const seats = kinds.with(Math.max(0, kinds.indexOf(OPEN)), HUMAN);
  return { game: table.game, options: table.options, seats };
}

export function enterTable(table: SeatTokens): void {
  saveTokens(table);
  navigate(tablePath(table.id));
}

let making = false;

/** Makes a table and goes to it, or says why not. A second press meanwhile makes no second one. */
export async function makeTable(make: () => Promise<SeatTokens>): Promise<void> {
  if (making) return;
  making = true;
  // The refusal of an earlier try must not follow the player to the table.
  dismissToast();
  try {
    await ensurePlayer();
    enterTable(await make());
  } catch (error) {
    toast(causeOf(error));
  } finally {
    making = false;
  }
}

export const startTable = (table: NewTable): Promise<void> =>
  makeTable(() =>
    api.create({
      ...table,
      speed: speed.value,
      held: table.seats.includes(OPEN) && !table.by_post,
      briefings: true,
    }),
  );
