/** The one thing that the home page proposes: a lesson, a game to go on with, or the next one. */

import type { ComponentChildren } from "preact";
import { pluginOf } from "../../contract/registry";
import type { GameInfo } from "../../generated/server";
import { Logo } from "../../ui/Brand";
import { Icon } from "../../ui/Icon";
import { tablePath } from "../../ui/router";
import { clubApi } from "../client/club";
import type { MyGame } from "../client/credentials";
import { player } from "../client/player";
import { isDaily, startTable } from "../client/tables";
import { planAgainst, tableOf } from "../setup/plan";
import { useLoaded } from "../status/loading";
import "./next.css";

interface StepProps {
  game?: string;
  title: string;
  text: string;
  children: ComponentChildren;
}

function Step({ game, title, text, children }: StepProps) {
  return (
    <section class="next-step" aria-label="Next">
      <Logo game={game} />
      <div>
        <h2>{title}</h2>
        <p>{text}</p>
      </div>
      {children}
    </section>
  );
}

const Go = ({ to, label }: { to: string; label: string }) => (
  <a class="btn large gold" href={to}>
    {label}
    <Icon name="next" />
  </a>
);

/** It keeps its place while the level is loaded, so that nothing moves under a finger. */
function NextOpponent({ game, playerId }: { game: GameInfo; playerId: string }) {
  const { value } = useLoaded(() => clubApi.player(playerId));
  const figures = value?.figures.find((each) => each.game === game.name);
  const level = figures?.suggestion?.level ?? "easy";
  return (
    <Step
      game={game.name}
      title="Welcome back"
      text={value ? `Next up in ${game.title}: the ${level} bot.` : game.title}
    >
      <button
        type="button"
        class="btn large gold"
        disabled={!value}
        onClick={() => startTable(tableOf(game, planAgainst(game, level)))}
      >
        Continue
        <Icon name="next" />
      </button>
    </Step>
  );
}

interface Props {
  /** The most urgent first, and then the latest. */
  tables: MyGame[];
  games: GameInfo[];
  /** Whether any lesson has been opened. */
  learning: boolean;
}

export function NextStep({ tables, games, learning }: Props) {
  const table = tables.find(({ mine, game }) => mine.length > 0 && pluginOf(game));
  const game = games.find(({ name }) => name === table?.game);
  if (!table || !game) {
    return learning ? (
      <Step title="Welcome back" text="Go on with the lessons, or start a game below.">
        <Go to="/learn" label="Continue" />
      </Step>
    ) : (
      <Step title="New here?" text="Learn either game at its own table, in ten minutes.">
        <Go to="/learn" label="Take a lesson" />
      </Step>
    );
  }
  if (!table.over) {
    return (
      <Step game={game.name} title="Welcome back" text={`${game.title} is still on the table.`}>
        <Go to={tablePath(table.id)} label="Continue" />
      </Step>
    );
  }
  const series = pluginOf(game.name)?.series;
  if (series && table.challenge && !isDaily(table.challenge)) {
    return (
      <Step game={game.name} title="Welcome back" text={series.waiting}>
        <Go to={series.to} label="Continue" />
      </Step>
    );
  }
  const playerId = player.value?.id;
  return playerId ? <NextOpponent key={game.name} game={game} playerId={playerId} /> : null;
}
