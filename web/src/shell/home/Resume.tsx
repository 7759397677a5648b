/** The games that this browser can go back to. */

import { useState } from "preact/hooks";
import type { GameInfo, TableSummary } from "../../generated/server";
import { Logo } from "../../ui/Brand";
import { Icon } from "../../ui/Icon";
import { MarkedName } from "../../ui/seats";
import { dismissToast, toast } from "../../ui/toast";
import { tip } from "../../ui/tooltip";
import { ago, verdict } from "../../ui/words";
import { keysOf, setHidden } from "../keyring";
import { tablePath } from "../router";
import { seatsOf } from "../tables";

const AT_FIRST = 3;

const namesOf = (table: TableSummary) => [
  ...seatsOf(table).map(({ name }) => name),
  ...table.automata,
];

function statusOf(table: TableSummary): string {
  const seats = seatsOf(table);
  const winners = table.winners.map((seat) => namesOf(table)[seat] ?? "");
  if (table.over) return verdict(winners.length ? winners : table.automata);
  if (table.waiting) return "Waiting for players";
  if (table.paused) return "Paused";
  const person = table.to_move.map((seat) => seats[seat]).find((seat) => seat && !seat.bot);
  if (!person) return "Under way";
  return seats.filter((seat) => !seat.bot).length === 1 ? "Your turn" : `${person.name}'s turn`;
}

function hide(id: string): void {
  const restore = () => {
    setHidden(id, false);
    dismissToast();
  };
  setHidden(id, true);
  toast(
    <>
      The game is off the list.{" "}
      <button type="button" class="ui-link" onClick={restore}>
        Put it back
      </button>
    </>,
  );
}

function Saved({ table, title }: { table: TableSummary; title: string }) {
  return (
    <li class={table.over ? "over" : ""}>
      <a href={tablePath(table.id)}>
        <Logo game={table.game} />
        <div>
          <h3>{title}</h3>
          <p>
            <b>{statusOf(table)}</b> · {ago(Date.now() - table.updated)}
          </p>
          <p class="resume-seats">
            {namesOf(table).map((name, seat) => (
              <MarkedName key={`seat ${seat}`} seat={seat} name={name} />
            ))}
          </p>
        </div>
      </a>
      <button
        type="button"
        aria-label="Remove from this list"
        {...tip("Remove from this list")}
        onClick={() => hide(table.id)}
      >
        <Icon name="close" />
      </button>
    </li>
  );
}

export function Resume({ tables, games }: { tables: TableSummary[]; games: GameInfo[] }) {
  const [all, setAll] = useState(false);
  const listed = tables
    .filter(({ id }) => !keysOf(id).hidden)
    .sort((a, b) => Number(a.over) - Number(b.over));
  if (listed.length === 0) return null;
  return (
    <section class="resume" aria-labelledby="resume">
      <h2 id="resume" class="ui-heading">
        Your games
      </h2>
      <ul>
        {listed.slice(0, all ? undefined : AT_FIRST).map((table) => (
          <Saved
            key={table.id}
            table={table}
            title={games.find(({ name }) => name === table.game)?.title ?? table.game}
          />
        ))}
      </ul>
      {!all && listed.length > AT_FIRST && (
        <button type="button" class="btn" onClick={() => setAll(true)}>
          Show all {listed.length}
        </button>
      )}
    </section>
  );
}
