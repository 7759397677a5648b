/** /players/ID: a player's ratings, figures, achievements and games. */

import { useState } from "preact/hooks";
import type { ScreenProps } from "../../contract/plugin";
import type { Earned, Figures, PlayerPage } from "../../generated/club";
import type { GameInfo } from "../../generated/server";
import { Avatar } from "../../ui/Avatar";
import { Logo } from "../../ui/Brand";
import { toast } from "../../ui/toast";
import { signed } from "../../ui/words";
import { ApiError, api, causeOf } from "../client/api";
import { clubApi } from "../client/club";
import { useLoaded } from "../status/loading";
import { Failure, HomeLink, Loading, Notice } from "../status/Notice";
import { Achievements } from "./Achievements";
import { Empty, Frame, Panel } from "./Frame";
import { Rating, RatingChart, RatingRules } from "./Rating";
import { NextOpponent, Record } from "./Record";
import { Results } from "./Results";
import { counted, dayAt, titleOf } from "./words";

function GameFigures({
  figures,
  games,
  own,
}: {
  figures: Figures;
  games: GameInfo[];
  own: boolean;
}) {
  const { game, history, rated, provisional, suggestion } = figures;
  const info = games.find(({ name }) => name === game);
  const latest = history.at(-1);
  const numbers = {
    Played: figures.played,
    Wins: figures.wins,
    "Best score": figures.best_score,
    "Mean score": figures.mean_score,
  };
  return (
    <Panel title={titleOf(games, game)}>
      <div class="club-standing">
        <Logo game={game} />
        {latest && <Rating rating={latest.rating} provisional={provisional} />}
        <p class="ui-note">{latest ? `after ${counted(rated, "rated game")}` : "No rated games"}</p>
      </div>
      <dl class="club-figures">
        {Object.entries(numbers).map(([label, number]) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>{signed(number)}</dd>
          </div>
        ))}
      </dl>
      {latest && <RatingChart history={history} games={rated} />}
      {own && info && suggestion && <NextOpponent game={info} suggestion={suggestion} />}
      <Record figures={figures} />
    </Panel>
  );
}

interface Props {
  first: PlayerPage;
  games: GameInfo[];
  achievements: Earned[];
}

function Player({ first, games, achievements }: Props) {
  const [page, setPage] = useState(first);
  const { id, name, since, figures, results } = page;
  const played = figures.reduce((sum, each) => sum + each.played, 0);
  const showEarlier = () =>
    clubApi.player(id, results.length).then(
      (next) => setPage({ ...next, results: [...results, ...next.results] }),
      (error: unknown) => toast(causeOf(error)),
    );
  return (
    <Frame
      title={name}
      emblem={<Avatar id={id} name={name} />}
      about={
        played ? `${counted(played, "game")} since ${dayAt(since)}` : `Here since ${dayAt(since)}`
      }
    >
      <div>
        {figures.map((each) => (
          <GameFigures key={each.game} figures={each} games={games} own={page.own} />
        ))}
        {figures.length === 0 && (
          <Panel title="Ratings">
            <Empty>A rating comes with the first rated game.</Empty>
            <RatingRules />
          </Panel>
        )}
      </div>
      <div>
        {games.map(({ name, title }) => {
          const all = achievements.filter(({ game }) => game === name);
          return all.length > 0 && <Achievements key={name} title={title} all={all} />;
        })}
        <Panel title="Games">
          {results.length > 0 ? (
            <Results results={results} games={games} of={id} />
          ) : (
            <Empty>Finished games will be listed here.</Empty>
          )}
          {page.more && (
            <button type="button" class="btn" onClick={showEarlier}>
              Earlier games
            </button>
          )}
          {page.own && <p class="ui-note">Anyone on this server can see these results.</p>}
        </Panel>
      </div>
    </Frame>
  );
}

function Loaded({ id }: { id: string }) {
  const { value, error } = useLoaded(() =>
    Promise.all([clubApi.player(id), api.games(), clubApi.achievements(id)]),
  );
  if (value) return <Player first={value[0]} games={value[1]} achievements={value[2]} />;
  if (error instanceof ApiError && error.status === 404) {
    return (
      <Notice title="No such player">
        <p>They may have left this server.</p>
        <HomeLink />
      </Notice>
    );
  }
  return error ? <Failure error={error} /> : <Loading />;
}

export default function PlayerScreen({ rest }: ScreenProps) {
  return <Loaded key={rest} id={rest} />;
}
