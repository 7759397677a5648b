/** The screen of a daily challenge: today's deal, par, and how the player and the club have done. */

import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { TableSummary } from "../../generated/server";
import { api, causeOf } from "../../shell/client/api";
import { useTitle } from "../../shell/status/loading";
import { Brand } from "../../ui/Brand";
import { Icon } from "../../ui/Icon";
import { ClubDaily, loadClub } from "./ClubDaily";
import { type DailyGame, longDate } from "./dailyGame";
import { type Played, Result } from "./Result";
import "./daily.css";

const DAYS_LISTED = 7;

/** All that `Daily` needs beside today's deal. */
export async function loadPlay(game: DailyGame) {
  const ids = game.attempts.all.peek().map(({ id }) => id);
  const [tables, club] = await Promise.all([api.summaries(ids), loadClub(game)]);
  return { game, tables, club };
}

export type Play = Awaited<ReturnType<typeof loadPlay>>;

function playedIn({ game, tables }: Play): Played[] {
  return game.attempts.all.value.flatMap((attempt, place, all) => {
    const table = tables.find(({ id }) => id === attempt.id);
    const number = all.slice(0, place + 1).filter((each) => each.day === attempt.day).length;
    return table ? [{ attempt, table, number }] : [];
  });
}

/** An attempt of that day which was played to its end. */
export const finishedOn = (play: Play, day: string): TableSummary | undefined =>
  playedIn(play).find(({ attempt, table }) => attempt.day === day && table.over && !table.conceded)
    ?.table;

interface ParProps {
  game: DailyGame;
  score?: number;
  error: unknown;
  picture?: ComponentChildren;
  children: ComponentChildren;
}

export function ParCard({ game, score, error, picture, children }: ParProps) {
  const awaited = error ? causeOf(error) : "The hard bot is playing…";
  return (
    <section class="panel daily-par" aria-labelledby="daily-par">
      <div>
        <h2 id="daily-par" class="ui-heading">
          Par
        </h2>
        <p role="status">
          {score !== undefined && game.icon(30)}
          {score === undefined ? awaited : <b>{game.points(score)}</b>}
        </p>
        {children}
      </div>
      {picture}
    </section>
  );
}

interface Props {
  play: Play;
  day: string;
  /** Stored with an attempt, for its line to share. */
  name: string;
  title: string;
  picture: ComponentChildren;
  about: ComponentChildren;
  /** Two panels: par, and the rivals. */
  children: ComponentChildren;
}

export function Daily({ play, day, name, title, picture, about, children }: Props) {
  const { game } = play;
  const [busy, setBusy] = useState(false);
  useTitle("Daily challenge");
  const played = playedIn(play);
  const todays = played.filter(({ attempt }) => attempt.day === day);
  const earlier = played.filter(({ attempt, number }) => attempt.day !== day && number === 1);
  async function start() {
    setBusy(true);
    await game.attempts.start({ day, name });
    setBusy(false);
  }
  return (
    <div class="daily sunset">
      <section class="daily-top" aria-label="Title and way home">
        <Brand game={game.name} title="Daily challenge" subtitle={longDate(day)} />
        <a class="btn solid round" href="/" aria-label="Home">
          <Icon name="home" />
        </a>
      </section>
      <main>
        <section class="panel daily-today" aria-labelledby="daily-title">
          {picture}
          <div>
            <h2 id="daily-title">{title}</h2>
            {about}
            <button
              type="button"
              class={`btn large ${todays.length ? "" : "gold"}`}
              disabled={busy}
              onClick={start}
            >
              <Icon name={todays.length ? "again" : "play"} />
              {todays.length ? "Try again, for practice" : game.start}
            </button>
          </div>
        </section>
        {todays.length > 0 && (
          <section class="panel daily-results" aria-label="Your result">
            <h2 class="ui-heading">Your result</h2>
            {todays.map((each) => (
              <Result key={each.table.id} game={game} {...each} />
            ))}
          </section>
        )}
        {children}
        <ClubDaily game={game} first={play.club} />
        {earlier.length > 0 && (
          <section class="panel daily-results" aria-label="Earlier days">
            <h2 class="ui-heading">Earlier days</h2>
            {earlier
              .slice(-DAYS_LISTED)
              .reverse()
              .map((each) => (
                <div key={each.table.id}>
                  <h3>{longDate(each.attempt.day)}</h3>
                  <Result game={game} {...each} />
                </div>
              ))}
          </section>
        )}
      </main>
    </div>
  );
}
