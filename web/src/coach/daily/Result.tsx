import type { TableSummary } from "../../generated/server";
import { useLoaded } from "../../shell/status/loading";
import { CopyField } from "../../ui/CopyField";
import { tablePath } from "../../ui/router";
import { capitalised } from "../../ui/words";
import type { Attempt } from "./attempts";
import type { DailyGame } from "./dailyGame";
import { againstPar, shareText } from "./shareText";

export interface Played {
  attempt: Attempt;
  table: TableSummary;
  /** Among that day's attempts, from 1. */
  number: number;
}

export function Result({ game, attempt, table, number }: Played & { game: DailyGame }) {
  const score = table.scores[0] ?? 0;
  // A game may end after midnight, before its par was seen.
  useLoaded(async () => attempt.par ?? game.attempts.savePar(await game.par(attempt.day)));
  if (!table.over || table.conceded) {
    return (
      <p class="daily-unfinished">
        {table.over ? `Attempt ${number} was resigned.` : `Attempt ${number} is not finished.`}
        <a class="btn" href={tablePath(table.id)}>
          {table.over ? "Look at it" : "Go on with it"}
        </a>
      </p>
    );
  }
  return (
    <div class="daily-result">
      <p>
        {game.icon(26)}
        <b>{game.points(score)}</b>
        {attempt.par !== undefined && capitalised(againstPar(score, attempt.par))}
        <a class="ui-link" href={tablePath(table.id)}>
          {number > 1 ? `Attempt ${number}` : "The table"}
        </a>
      </p>
      <CopyField
        label={`Line to share for ${attempt.day}, attempt ${number}`}
        value={shareText(game, attempt, score, number)}
        lines={2}
      />
    </div>
  );
}
