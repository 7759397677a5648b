/** The games that the player can go back to. */

import { useEffect, useState } from "preact/hooks";
import { pluginOf } from "../../contract/registry";
import type { GameInfo } from "../../generated/server";
import { Logo } from "../../ui/Brand";
import { Icon } from "../../ui/Icon";
import { replayPath, tablePath } from "../../ui/router";
import { MarkedName } from "../../ui/seats";
import { chime } from "../../ui/speaker";
import { dismissToast, toast } from "../../ui/toast";
import { tip } from "../../ui/tooltip";
import { ago, countdown, listed, winnersText } from "../../ui/words";
import { pushOn, refreshBadge } from "../alerts/push";
import { causeOf } from "../client/api";
import { type MyGame, myTables, setHidden } from "../client/credentials";
import { isDaily, isWaitingFor, OPEN, seatsOf } from "../client/tables";
import { useTitle } from "../status/loading";

const SHOWN_AT_FIRST = 3;
const REFRESH_MS = 5000;

const isMyTurn = (table: MyGame) => isWaitingFor(table, table.mine);
const urgencyOf = (table: MyGame) => Number(isMyTurn(table)) - Number(table.over);

/** Refreshes the list while the page is open, and chimes for a turn unless a push tells of it. */
function useRefreshedTables(first: MyGame[]) {
  const [tables, setTables] = useState(first);
  useEffect(() => {
    const timer = setTimeout(async () => {
      // If the server is unreachable, the old list stays until the next try.
      const fresh = await myTables().catch(() => [...tables]);
      const known = tables.filter(isMyTurn).map(({ id }) => id);
      const called = fresh.some((table) => isMyTurn(table) && !known.includes(table.id));
      if (called && !pushOn.peek()) chime();
      setTables(fresh);
    }, REFRESH_MS);
    return () => clearTimeout(timer);
  }, [tables]);
  return tables;
}

const namesOf = (table: MyGame) => [
  ...seatsOf(table).map(({ name }, seat) =>
    table.seats[seat]?.kind === OPEN ? "Open seat" : name,
  ),
  ...table.automata,
];

function statusOf(table: MyGame): string {
  const mine = table.mine;
  const winners = table.winners.map((seat) =>
    mine.length === 1 && mine[0] === seat ? "You" : (namesOf(table)[seat] ?? ""),
  );
  if (table.over) return winnersText(winners.length ? winners : table.automata);
  if (table.waiting) return "Waiting for players";
  if (table.proposal?.unanswered.some((seat) => mine.includes(seat))) return "A proposal to answer";
  if (table.paused) return "Paused";
  if (isMyTurn(table)) return "Your turn";
  if (mine.some((seat) => table.seats[seat]?.stand_in && !table.seats[seat].resigned)) {
    return "A bot plays for you";
  }
  const people = seatsOf(table).filter(({ bot }, seat) => !bot && isWaitingFor(table, [seat]));
  return people.length ? `Waiting for ${listed(people.map(({ name }) => name))}` : "Under way";
}

/** The time left on this player's clock, or else on the first to end. Without one, the last move. */
function timeOf(table: MyGame): string {
  const running = (seats: Iterable<number>) =>
    [...seats].flatMap((seat) => table.clocks[seat] ?? []);
  const own = running(table.mine);
  const left = own.length ? own : running(table.clocks.keys());
  return left.length ? `${countdown(Math.min(...left))} left` : ago(Date.now() - table.updated);
}

function hide(id: string, show: (shown: boolean) => void): void {
  const change = (hidden: boolean) => {
    show(!hidden);
    setHidden(id, hidden).catch((error) => {
      show(hidden);
      toast(causeOf(error));
    });
  };
  const restore = () => {
    change(false);
    dismissToast();
  };
  change(true);
  toast(
    <>
      The game is off the list.{" "}
      <button type="button" class="ui-link" onClick={restore}>
        Put it back
      </button>
    </>,
  );
}

function SavedGame({ table, title, onHide }: { table: MyGame; title: string; onHide(): void }) {
  return (
    <li class={isMyTurn(table) ? "my-turn" : ""}>
      <a href={tablePath(table.id)}>
        <Logo game={table.game} />
        <div>
          <h3>{title}</h3>
          <p>
            <b>{statusOf(table)}</b> · {timeOf(table)}
          </p>
          <p class="saved-game-seats">
            {namesOf(table).map((name, seat) => (
              <MarkedName key={`seat ${seat}`} seat={seat} name={name} />
            ))}
          </p>
        </div>
      </a>
      {table.over && (
        <a
          class="saved-game-replay"
          href={replayPath(table.id)}
          aria-label="Replay and review"
          {...tip("Replay and review")}
        >
          <Icon name="plot" />
        </a>
      )}
      <button
        type="button"
        aria-label="Remove from this list"
        {...tip("Remove from this list")}
        onClick={onHide}
      >
        <Icon name="close" />
      </button>
    </li>
  );
}

/** The player's games, the most urgent first, and a way to take one off the list. */
export function useMyGames(tables: MyGame[]) {
  // What was hidden or put back here, which the last refresh may not know.
  const [changed, setChanged] = useState<Record<string, MyGame | null>>({});
  const show = (table: MyGame) => (shown: boolean) =>
    setChanged((before) => ({ ...before, [table.id]: shown ? table : null }));
  const known = useRefreshedTables(tables);
  const putBack = Object.values(changed).filter((table) => table !== null);
  const mine = [...known, ...putBack.filter(({ id }) => !known.some((it) => it.id === id))]
    .filter(({ id }) => changed[id] !== null)
    .sort((a, b) => urgencyOf(b) - urgencyOf(a));
  const turns = mine.filter(isMyTurn).length;
  useEffect(refreshBadge, [turns]);
  useTitle(turns ? `● Your turn (${turns})` : "");
  return { mine, onHide: (table: MyGame) => hide(table.id, show(table)) };
}

type Props = ReturnType<typeof useMyGames> & { games: GameInfo[] };

export function SavedGames({ mine, onHide, games }: Props) {
  const [all, setAll] = useState(false);
  function titleOf({ game, challenge }: MyGame): string {
    const title = games.find(({ name }) => name === game)?.title ?? game;
    if (!challenge) return title;
    return isDaily(challenge) ? `${title}: daily` : (pluginOf(game)?.series?.title ?? title);
  }
  if (mine.length === 0) return null;
  return (
    <section class="saved-games" aria-labelledby="saved-games">
      <h2 id="saved-games" class="ui-heading">
        Your games
      </h2>
      <ul>
        {mine.slice(0, all ? undefined : SHOWN_AT_FIRST).map((table) => (
          <SavedGame
            key={table.id}
            table={table}
            title={titleOf(table)}
            onHide={() => onHide(table)}
          />
        ))}
      </ul>
      {!all && mine.length > SHOWN_AT_FIRST && (
        <button type="button" class="btn" onClick={() => setAll(true)}>
          Show all {mine.length}
        </button>
      )}
    </section>
  );
}
