/** The club's own deal of the day, and its table of first attempts. Alone, nothing is shown. */

import type { ClubDailies, DailyEntry, DailyPar, DailyStandings } from "../../generated/dailies";
import { causeOf, request } from "../../shell/client/api";
import { player } from "../../shell/client/player";
import { makeTable } from "../../shell/client/tables";
import { PersonLink, Place } from "../../shell/club/Frame";
import { useLoaded } from "../../shell/status/loading";
import { useRefreshed } from "../../shell/status/refreshing";
import { Icon } from "../../ui/Icon";
import { tablePath } from "../../ui/router";
import { capitalised } from "../../ui/words";
import { dailyTable } from "./attempts";
import type { DailyGame } from "./dailyGame";
import { againstPar } from "./shareText";

const UNSCORED = { playing: "Playing", resigned: "Resigned", late: "Not finished in time" };

const routeOf = (game: DailyGame) => `games/${game.name}/club-daily`;

export const loadClub = (game: DailyGame) => request<ClubDailies>(routeOf(game));

function Row({ game, entry, par }: { game: DailyGame; entry: DailyEntry; par?: number }) {
  const { who, own, state, score, place, table } = entry;
  const result = state === "finished" ? <b>{game.points(score ?? 0)}</b> : UNSCORED[state];
  return (
    <tr class={own ? "own" : ""}>
      <td>{place && <Place place={place} />}</td>
      <th scope="row">
        <PersonLink who={who} />
      </th>
      <td>
        {result}
        {score !== null && par !== undefined && (
          <small>{capitalised(againstPar(score, par))}</small>
        )}
      </td>
      <td>
        {table && (
          <a class="btn round" href={tablePath(table)} aria-label={`See the game of ${who.name}`}>
            <Icon name="eye" />
          </a>
        )}
      </td>
    </tr>
  );
}

function Day({ game, title, day, entries }: DailyStandings & { game: DailyGame; title: string }) {
  const { value: par, error } = useLoaded(() => request<DailyPar>(`${routeOf(game)}/par`, { day }));
  const awaited = error ? causeOf(error) : "The hard bot is playing for par…";
  return (
    <div class="daily-day">
      <h3>{title}</h3>
      <p role="status">{par ? `Par is ${game.points(par.score)}.` : awaited}</p>
      {entries.length === 0 ? (
        <p class="club-empty">Nobody has played yet.</p>
      ) : (
        <table class="club-table" aria-label={title}>
          <thead class="sr-only">
            <tr>
              {["Place", "Player", "Result", "Game"].map((heading) => (
                <th key={heading} scope="col">
                  {heading}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {entries.map((entry) => (
              <Row key={entry.who.id} game={game} entry={entry} par={par?.score} />
            ))}
          </tbody>
        </table>
      )}
    </div>
  );
}

export function ClubDaily({ game, first }: { game: DailyGame; first: ClubDailies }) {
  const { value = first, refresh } = useRefreshed(() => loadClub(game), first);
  const [today, yesterday] = value.days;
  if (!today) return null;
  const own = value.days.flatMap(({ entries }) => entries.filter((each) => each.own));
  const unfinished = own.find(({ state }) => state === "playing")?.table;
  const start = async () => {
    await makeTable(async () => (await dailyTable(routeOf(game), today.day)).table);
    await refresh();
  };
  return (
    <section class="panel daily-club" aria-labelledby="daily-club">
      <div>
        <h2 id="daily-club" class="ui-heading">
          The club's deal
        </h2>
        <p>A second deal, known only to this server. You have one attempt, without hints.</p>
        <p class="ui-note">
          It counts from the moment that you start, and you have until the end of tomorrow to finish
          it. Then you can see the others' games.
        </p>
        {own.length > 0 && !player.value?.name && (
          <a class="btn" href="/me">
            <Icon name="person" />
            Put a name to your result
          </a>
        )}
        {unfinished && (
          <a class="btn large gold" href={tablePath(unfinished)}>
            <Icon name="next" />
            Go on with your attempt
          </a>
        )}
        {!today.entries.some((each) => each.own) && (
          <button type="button" class="btn large solid" onClick={start}>
            <Icon name="cup" />
            Start my one attempt
          </button>
        )}
      </div>
      <div>
        <Day key={today.day} game={game} title="Today" {...today} />
        {yesterday && <Day key={yesterday.day} game={game} title="Yesterday" {...yesterday} />}
      </div>
    </section>
  );
}
