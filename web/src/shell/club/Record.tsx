/** A player's record at one game: against each level, and in scores. */

import type { Figures, LevelRecord, Score, Suggestion } from "../../generated/club";
import type { GameInfo } from "../../generated/server";
import { Icon } from "../../ui/Icon";
import { capitalised, signed } from "../../ui/words";
import { startTable } from "../client/tables";
import { planAgainst, tableOf } from "../setup/plan";
import { LineChart } from "./LineChart";
import { dayAt } from "./words";
import "./record.css";

const TREND_GAMES = 5;
const REASONS: Record<Suggestion["why"], string> = {
  first: "This is the place to begin.",
  up: "You have beaten the level below in two of your last three games.",
  again: "Finish ahead in two games of three, and it is time to move up.",
  down: "The level above won three in a row. Warm up, and then try it again.",
  top: "There is no stronger bot. Try a fuller table, or an expansion.",
};

export function NextOpponent({ game, suggestion }: { game: GameInfo; suggestion: Suggestion }) {
  const { level, why } = suggestion;
  return (
    <div class="record-next">
      <div>
        <b>Next opponent: {capitalised(level)}</b>
        <p class="ui-note">{REASONS[why]}</p>
      </div>
      <button
        type="button"
        class="btn gold"
        aria-label={`Play ${game.title} against the ${level} bot`}
        onClick={() => startTable(tableOf(game, planAgainst(game, level)))}
      >
        <Icon name="play" />
        Play
      </button>
    </div>
  );
}

function Levels({ levels }: { levels: LevelRecord[] }) {
  return (
    <table class="record-levels">
      <caption>Finished ahead of</caption>
      <tbody>
        {levels.map(({ level, played, ahead }) => (
          <tr key={level}>
            <th scope="row">{capitalised(level)}</th>
            <td aria-hidden="true">
              <i style={{ "--share": played ? ahead / played : 0 }} />
            </td>
            <td>{played ? `${ahead} of ${played}` : "Not met"}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

const meanOf = (scores: Score[]) =>
  Math.round(scores.reduce((sum, { score }) => sum + score, 0) / scores.length);

function trendOf(latest: Score[]): string {
  const count = Math.min(TREND_GAMES, Math.floor(latest.length / 2));
  const [before, now] = [latest.slice(-2 * count, -count), latest.slice(-count)].map(meanOf);
  return count === 1
    ? `The last game scored ${now}, after ${before} in the one before.`
    : `The last ${count} games averaged ${now}, after ${before} in the ${count} before.`;
}

export function Record({ figures: { levels, best, latest } }: { figures: Figures }) {
  return (
    <>
      {levels.some(({ played }) => played > 0) && <Levels levels={levels} />}
      {latest.length > 1 && (
        <div class="record-scores">
          <h3>Latest scores</h3>
          <LineChart
            values={latest.map(({ score }) => score)}
            span={[latest[0]?.at ?? 0, latest.at(-1)?.at ?? 0]}
            leastStep={10}
            summary={latest.map(({ score }) => score).join(", ")}
          />
          <p class="ui-note">{trendOf(latest)}</p>
          <h3>Best scores</h3>
          <ol class="record-best">
            {best.map(({ at, score }) => (
              <li key={at}>
                <b>{signed(score)}</b> <small>{dayAt(at)}</small>
              </li>
            ))}
          </ol>
        </div>
      )}
    </>
  );
}
