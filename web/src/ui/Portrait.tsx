/** The faces of the characters that bots can play as. */

import type { Table } from "../contract/game";
import { pluginOf } from "../contract/registry";
import { nameOf } from "./seats";

/** "hard-nova" is the level "hard" and the character "nova". A host's own bot is all level. */
export function partsOf(bot: string): [level: string, character: string] {
  const [, level = bot, character = ""] = /^(\w+)-(\w+)$/.exec(bot) ?? [];
  return [level, character];
}

export const portraitOf = (game: string, character: string): string | undefined =>
  pluginOf(game)?.portraits?.[`./portraits/${character}.svg`];

/** Round, and close enough to be known at the size of a word. Nothing for any other seat. */
export function Face({ game, bot }: { game: string; bot?: string | null }) {
  const picture = portraitOf(game, partsOf(bot ?? "")[1]);
  return picture ? <i class="ui-face" style={{ backgroundImage: `url(${picture})` }} /> : null;
}

/** Where room is short, a character goes by its first name. */
export function shortName(table: Table, seat: number): string {
  const name = nameOf(table, seat);
  const [first = ""] = name.split(" ");
  return first.toLowerCase() === partsOf(table.seats.value[seat]?.bot ?? "")[1] ? first : name;
}

export function SeatFace({ table, seat }: { table: Table; seat: number }) {
  return <Face game={table.game} bot={table.seats.value[seat]?.bot} />;
}
