/** /club: invitations, the lobby, the player's leagues, and the best ratings. */

import { useState } from "preact/hooks";
import { pluginOf } from "../../contract/registry";
import type { ClubNews, NewLeague } from "../../generated/club";
import type { GameInfo } from "../../generated/server";
import { Icon } from "../../ui/Icon";
import { OptionField } from "../../ui/OptionField";
import { navigate } from "../../ui/router";
import { api, causeOf } from "../client/api";
import { clubApi, leagueApi, leaguePath, playerPath } from "../client/club";

import { useLoaded } from "../status/loading";
import { Failure, Loading } from "../status/Notice";
import { useRefreshed } from "../status/refreshing";
import { InvitationItem, LeagueItem, TableItem } from "./Cards";
import { Empty, Frame, Panel, PersonLink, Place } from "./Frame";
import { LeagueDialog } from "./LeagueDialog";
import { Rating, RatingRules } from "./Rating";

function BestRated({ game, you }: { game: GameInfo; you: string | null }) {
  const { value: rows, error } = useLoaded(() => clubApi.ratings(game.name));
  if (!rows) return error ? <p class="refusal">{causeOf(error)}</p> : null;
  if (rows.length === 0) return <Empty>Nobody has finished a rated game of {game.title}.</Empty>;
  return (
    <table class="club-table" aria-label={`Ratings at ${game.title}`}>
      <thead>
        <tr>
          <th scope="col">Place</th>
          <th scope="col">Player</th>
          <th scope="col">Games</th>
          <th scope="col">Rating</th>
        </tr>
      </thead>
      <tbody>
        {rows.map((row, above) => (
          <tr key={row.who.id} class={row.who.id === you ? "own" : ""}>
            <td>
              <Place place={above + 1} />
            </td>
            <th scope="row">
              <PersonLink who={row.who} />
            </th>
            <td>{row.games}</td>
            <td>
              <Rating {...row} />
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Ratings({ games, you }: { games: GameInfo[]; you: string | null }) {
  const [chosen, setChosen] = useState(games[0]?.name ?? "");
  const game = games.find(({ name }) => name === chosen);
  const choices = games.map(({ name, title }) => ({ value: name, label: title, note: "" }));
  return (
    <Panel title="Ratings">
      <div class="club-tabs">
        <OptionField<string>
          option={{ label: "Game", choices }}
          value={chosen}
          onChange={setChosen}
        />
      </div>
      {game && <BestRated key={chosen} game={game} you={you} />}
      <RatingRules />
    </Panel>
  );
}

async function found(league: NewLeague): Promise<void> {
  navigate(leaguePath((await leagueApi.create(league)).id));
}

function Club({ news, games, refresh }: { news: ClubNews; games: GameInfo[]; refresh(): void }) {
  const [founding, setFounding] = useState(false);
  const actions = (
    <>
      <button type="button" class="btn large gold" onClick={() => setFounding(true)}>
        <Icon name="plus" />
        New league
      </button>
      {news.you && (
        <a class="btn large" href={playerPath(news.you)}>
          <Icon name="plot" />
          Your record
        </a>
      )}
    </>
  );
  return (
    <Frame title="The club" about="Open tables, leagues and ratings" actions={actions}>
      <div>
        {news.invitations.length > 0 && (
          <Panel title="Invitations">
            <ul class="club-cards">
              {news.invitations.map((each) => (
                <InvitationItem
                  key={each.id}
                  invitation={each}
                  games={games}
                  onAnswered={refresh}
                />
              ))}
            </ul>
          </Panel>
        )}
        <Panel title="Lobby">
          {news.lobby.length > 0 ? (
            <ul class="club-cards">
              {news.lobby.map((table) => (
                <TableItem key={table.id} table={table} games={games} />
              ))}
            </ul>
          ) : (
            <Empty>
              No table is looking for players. Start a game with friends, and list it in its waiting
              room.
            </Empty>
          )}
        </Panel>
        <Panel title="Your leagues">
          {news.leagues.length > 0 ? (
            <ul class="club-cards">
              {news.leagues.map((league) => (
                <LeagueItem key={league.id} league={league} games={games} />
              ))}
            </ul>
          ) : (
            <Empty>Make a league and send its link to your friends, or open theirs.</Empty>
          )}
        </Panel>
      </div>
      <div>
        <Ratings games={games} you={news.you} />
      </div>
      {founding && <LeagueDialog games={games} onDone={found} onClose={() => setFounding(false)} />}
    </Frame>
  );
}

export default function ClubScreen() {
  const games = useLoaded(async () => (await api.games()).filter(({ name }) => pluginOf(name)));
  const news = useRefreshed(clubApi.news);
  const error = games.error ?? news.error;
  if (!games.value || !news.value) return error ? <Failure error={error} /> : <Loading />;
  return <Club news={news.value} games={games.value} refresh={news.refresh} />;
}
