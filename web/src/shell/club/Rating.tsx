/** A rating, its rules, and its course over time. */

import type { RatingPoint } from "../../generated/club";
import { LineChart } from "./LineChart";
import { counted, dayAt } from "./words";

const FIRST_RATING = 1500;

export function Rating({ rating, provisional }: { rating: number; provisional: boolean }) {
  return (
    <b class="club-rating">
      {rating}
      {provisional && (
        <small role="img" aria-label="provisional">
          ?
        </small>
      )}
    </b>
  );
}

export function RatingRules() {
  return (
    <details class="club-rules">
      <summary>How ratings work</summary>
      <p>
        A game is rated if each seat has a different player, with no hints, bots or teams. Its
        waiting room says so beforehand. Everyone begins at {FIRST_RATING}, and a question mark
        stays until the fifth game.
      </p>
      <p>
        Only places count. Whoever resigns comes last, just below anyone whose seat a bot is playing
        at the end.
      </p>
    </details>
  );
}

/** `games` counts them all, though `history` may lack the first. */
export function RatingChart({ history, games }: { history: RatingPoint[]; games: number }) {
  const start = history.length === games ? [FIRST_RATING] : [];
  const ratings = [...start, ...history.map(({ rating }) => rating)];
  const summary =
    `The rating went from ${ratings[0]} to ${ratings.at(-1)} in ` +
    `${counted(ratings.length - 1, "game")}. Its highest was ${Math.max(...ratings)}.`;
  return (
    <>
      <LineChart
        values={ratings}
        span={[history[0]?.at ?? 0, history.at(-1)?.at ?? 0]}
        leastStep={50}
        summary={summary}
      />
      <details class="club-rules">
        <summary>The rating after each game</summary>
        <ol class="club-history" reversed start={games}>
          {history.toReversed().map(({ at, rating }, number) => (
            <li key={`game ${number}`}>
              {dayAt(at)}: <b>{rating}</b>
            </li>
          ))}
        </ol>
      </details>
    </>
  );
}
