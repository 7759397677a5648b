import { useState } from "preact/hooks";
import type { Poster } from "../../contract/plugin";
import { pluginOf } from "../../contract/registry";
import type { GameInfo } from "../../generated/server";
import { Avatar } from "../../ui/Avatar";
import { Logo } from "../../ui/Brand";
import { Icon } from "../../ui/Icon";
import { isInstalled } from "../alerts/push";
import { api } from "../client/api";
import { type MyGame, myTables } from "../client/credentials";
import { membersOnly, player } from "../client/player";
import { startTable } from "../client/tables";
import { openRules } from "../rules/RulesLayer";
import { friendsPlan, quickPlan, type TablePlan, tableOf } from "../setup/plan";
import { SetupDialog } from "../setup/SetupDialog";
import { useLoaded } from "../status/loading";
import { Failure, Loading } from "../status/Notice";
import { PasteLink } from "../status/PasteLink";
import { ClubLink, ClubSection, type HomeClub, loadClub } from "./ClubSection";
import { ForMembers } from "./ForMembers";
import { ImportRecord } from "./ImportRecord";
import { NextStep } from "./NextStep";
import { SavedGames, useMyGames } from "./SavedGames";
import { StudyCards } from "./StudyCards";
import "./home.css";

function GamePoster({ game, poster }: { game: GameInfo; poster: Poster }) {
  const [choosing, setChoosing] = useState(false);
  const [busy, setBusy] = useState(false);
  const quick = quickPlan(game);
  const { feature } = poster;
  const starts = feature
    ? [feature, { label: "Classic", options: quick.options }]
    : [{ label: "Play now", options: quick.options }];
  async function start(plan: TablePlan) {
    setBusy(true);
    await startTable(tableOf(game, plan));
    setBusy(false);
  }
  return (
    <article class="poster" aria-label={game.title}>
      <img src={poster.art} alt="" />
      <div class="poster-words">
        <h2>{game.title}</h2>
        <p class="poster-pitch">{poster.pitch}</p>
        <div class="poster-buttons">
          {starts.map(({ label, options }, place) => (
            <button
              key={label}
              type="button"
              class={`btn large ${place ? "" : "first"}`}
              disabled={busy}
              onClick={() => start({ ...quick, options: { ...quick.options, ...options } })}
            >
              <Icon name="play" />
              {label}
            </button>
          ))}
          {poster.soloOpponent && (
            <button
              type="button"
              class="btn large"
              aria-label={`Solo against ${poster.soloOpponent}`}
              disabled={busy}
              onClick={() => start({ ...quick, seats: quick.seats.slice(0, 1) })}
            >
              <Icon name="person" />
              Solo
            </button>
          )}
          <button
            type="button"
            class="btn large"
            disabled={busy}
            onClick={() => start(friendsPlan(game))}
          >
            <Icon name="link" />
            With friends
          </button>
        </div>
        <p class="ui-note">
          For {Math.min(...game.seats)} to {Math.max(...game.seats)} players.{" "}
          {feature ? "Both starts seat" : "Play now seats"} you with {quick.seats.length - 1}{" "}
          {quick.seats[1]?.kind} bots. {feature?.note}
          {poster.soloOpponent &&
            `Solo is you against ${poster.soloOpponent}, who follows a deck of cards.`}
        </p>
      </div>
      <div class="poster-tools">
        <button type="button" class="btn" onClick={() => setChoosing(true)}>
          <Icon name="sliders" />
          Options
        </button>
        <button type="button" class="btn" onClick={() => openRules(game.name)}>
          <Icon name="book" />
          Rules
        </button>
      </div>
      {choosing && (
        <SetupDialog game={game} busy={busy} onDone={start} onClose={() => setChoosing(false)} />
      )}
    </article>
  );
}

interface Props {
  /** Whether any lesson has been opened. */
  learning: boolean;
}

type Loaded = { games: GameInfo[]; tables: MyGame[]; club: HomeClub };

function HomeContent({ games, tables, club, learning }: Props & Loaded) {
  const saved = useMyGames(tables);
  const playable = games.flatMap((game) => {
    const plugin = pluginOf(game.name);
    return plugin ? [{ ...plugin, game }] : [];
  });
  const cards = playable.flatMap(({ studyCards = [] }) => studyCards);
  return (
    <div class="home">
      <header class="home-head">
        <Logo />
        <h1>Spaceport</h1>
        <p>Board games among the stars. No setting up.</p>
        {player.value && (
          <a class="btn solid own-link" href="/me">
            <Avatar id={player.value.id} name={player.value.name ?? ""} />
            You
          </a>
        )}
      </header>
      <main>
        {/* On an iPhone the installed page has cookies of its own. */}
        {isInstalled && !player.value && <PasteLink />}
        <NextStep tables={saved.mine} games={games} learning={learning} />
        <div class="posters">
          {playable.map(({ game, poster }) => (
            <GamePoster key={game.name} game={game} poster={poster} />
          ))}
        </div>
        <SavedGames {...saved} games={games} />
        <ClubSection first={club} games={games} />
        <StudyCards section="alone" cards={cards} />
        <StudyCards section="study" cards={cards} />
      </main>
      <footer class="ui-note">
        <ImportRecord />
        <ClubLink />
        <p>
          Spaceport is an unofficial fan project, not endorsed by the designers or publishers, and
          uses none of their art or text. {playable.map(({ poster }) => poster.credit).join(" ")} If
          you enjoy a game here, buy the box.
        </p>
        <p>
          Outfit and Inter are used under the{" "}
          <a href="/font-licences.txt" target="_blank" rel="noreferrer">
            SIL Open Font License
          </a>
          , and the libraries under{" "}
          <a href="/licences.txt" target="_blank" rel="noreferrer">
            their own licences
          </a>
          .
        </p>
      </footer>
    </div>
  );
}

export function Home(props: Props) {
  return membersOnly.value && !player.value ? <ForMembers /> : <LoadedHome {...props} />;
}

function LoadedHome(props: Props) {
  const { value, error } = useLoaded(() =>
    // Games can be played even if the club's rows cannot be read. Its own page says why.
    Promise.all([api.games(), myTables(), loadClub().catch(() => null)]),
  );
  if (value) return <HomeContent games={value[0]} tables={value[1]} club={value[2]} {...props} />;
  return error ? <Failure error={error} /> : <Loading />;
}
