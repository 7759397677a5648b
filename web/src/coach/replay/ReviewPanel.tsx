/** The review: how the game swung, what cost most, what was luck, and where the points came from. */

import { useState } from "preact/hooks";
import type { Decision, Point, Review, Swing } from "../../generated/review";
import { causeOf } from "../../shell/client/api";
import { ScoreTable } from "../../ui/FinalScore";
import { Icon } from "../../ui/Icon";
import { Sentence } from "../../ui/Log";
import { compact } from "../../ui/Stage";
import { givenName } from "../../ui/seats";
import { signed } from "../../ui/words";
import type { Answers } from "./Answers";
import { Plot, PlotTable } from "./Plot";
import type { ReplayTable } from "./ReplayTable";
import { plainTitle } from "./TimelineBar";
import type { ReviewState } from "./useReview";

const tenths = (amount: number) => Math.abs(amount).toFixed(1);
const change = (amount: number) => `${amount < 0 ? "−" : "+"}${tenths(amount)}`;
const percent = (value: number) => `${Math.round(value)}%`;
const chancesOf = ({ chances }: Point) => chances.map((chance) => chance * 100);

interface Props {
  table: ReplayTable;
  review: Review;
  /**
   * Called when a moment is shown on the table, so that a phone can close the review that covers
   * it.
   */
  onShown(): void;
  answers: Answers;
  onRetry(seat: number, decision: Decision): void;
}

function Plots({ table, review: { points, decisions, unit } }: Props) {
  const [open, setOpen] = useState(false);
  const cell = (point: Point, seat: number) =>
    `${signed(point.scores[seat] ?? 0)}, ${percent(chancesOf(point)[seat] ?? 0)}`;
  return (
    <section aria-label="Plots">
      <Plot
        table={table}
        title="Estimated chance to win"
        points={points}
        valuesOf={chancesOf}
        format={percent}
        leastTop={100}
        marks={decisions.map(({ at }) => at)}
      />
      <Plot
        table={table}
        title={`Score in ${unit}`}
        points={points}
        valuesOf={({ scores }) => scores}
        format={signed}
        leastTop={4}
      />
      <details onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
        <summary>The plots as a table</summary>
        {open && <PlotTable table={table} points={points} cell={cell} />}
      </details>
    </section>
  );
}

function Moves({ table, labels }: { table: ReplayTable; labels: readonly string[] }) {
  return (
    <ol class="review-moves">
      {labels.map((label, index) => (
        <li key={`move ${index}`}>
          <Sentence table={table} text={label} />
        </li>
      ))}
    </ol>
  );
}

function CostlyDecision(props: Props & CostlyProps) {
  const { table, review, onShown, answers, onRetry, decision, rank } = props;
  const { at, cost, played, better, reasons } = decision;
  const seat = review.seat ?? 0;
  const answered = answers.isShown(seat, at);
  return (
    <li class="review-decision" aria-current={table.wanted.value.at === at}>
      <h4>
        <b class="replay-pin">{rank}</b>
        <span>{plainTitle(table, at)}</span>
        <em>
          −{tenths(cost)} {review.unit}
        </em>
      </h4>
      <dl>
        <dt>Played</dt>
        <dd>
          <Moves table={table} labels={played} />
        </dd>
        {answered && (
          <>
            <dt class="better">Better</dt>
            <dd>
              <Moves table={table} labels={better} />
            </dd>
          </>
        )}
      </dl>
      {answered &&
        reasons.map((reason) => (
          <p key={reason} class="ui-note">
            <Sentence table={table} text={reason} />
          </p>
        ))}
      <div class="single-press">
        <button
          type="button"
          class={`btn ${answered ? "solid" : "gold"}`}
          data-retry={at}
          onClick={() => onRetry(seat, decision)}
        >
          <Icon name="again" />
          Try again
        </button>
        <button
          type="button"
          class="btn solid"
          onClick={() => {
            table.goTo(at);
            onShown();
          }}
        >
          <Icon name="eye" />
          Show the position
        </button>
        <button
          type="button"
          class="btn solid"
          onClick={() => (answered ? table.tryFrom(at, seat) : answers.show(seat, at))}
        >
          <Icon name={answered ? "play" : "hint"} />
          {answered ? "Try it from here" : "Show the answer"}
        </button>
      </div>
    </li>
  );
}

interface CostlyProps {
  decision: Decision;
  rank: number;
}

function Luck({ table, review, onShown }: Props) {
  const show = ({ at }: Swing) => {
    table.goTo(at);
    onShown();
  };
  return (
    <section aria-labelledby="review-luck">
      <h3 id="review-luck" class="ui-heading">
        Luck
      </h3>
      <p class="ui-note">{review.luck_note}</p>
      <ul class="review-swings">
        {review.swings.map((swing) => (
          <li key={swing.at}>
            <button type="button" onClick={() => show(swing)}>
              <em class={swing.amount > 0 ? "gain" : ""}>{change(swing.amount)}</em>
              <span>
                <small>{plainTitle(table, swing.at)}</small>
                <Sentence table={table} text={swing.text} />
              </span>
            </button>
          </li>
        ))}
      </ul>
    </section>
  );
}

function Causes({ table, review, onShown }: Props) {
  if (review.causes.length === 0) return null;
  const show = (at: number) => {
    table.goTo(at);
    onShown();
  };
  return (
    <section aria-labelledby="review-causes">
      <h3 id="review-causes" class="ui-heading">
        Main causes
      </h3>
      <p class="ui-note">The largest first, in {review.unit}. These estimates overlap.</p>
      <ul class="review-swings review-causes">
        {review.causes.map(({ at, cost, title, text }) => (
          <li key={`${at} ${title}`}>
            <button type="button" onClick={() => show(at)}>
              <em>−{tenths(cost)}</em>
              <span>
                <b>{title}</b>
                <small>{plainTitle(table, at)}</small>
                {text}
              </span>
            </button>
          </li>
        ))}
      </ul>
    </section>
  );
}

function SeatReview(props: Props) {
  const { decisions, judged, judgement, luck, unit } = props.review;
  const weighed = `${judged} decision${judged === 1 ? "" : "s"}`;
  return (
    <>
      <Causes {...props} />
      <section aria-labelledby="review-decisions">
        <dl class="review-totals">
          <div>
            <dt>Judgement</dt>
            <dd class={judgement ? "" : "even"}>
              {judgement ? change(-judgement) : "0"} <small>{unit}</small>
            </dd>
          </div>
          <div>
            <dt>Luck</dt>
            <dd class={luck < 0 ? "" : luck ? "gain" : "even"}>
              {luck ? change(luck) : "0"} <small>{unit}</small>
            </dd>
          </div>
        </dl>
        <h3 id="review-decisions" class="ui-heading">
          Costliest decisions
        </h3>
        <p class="ui-note">
          {decisions.length > 0
            ? `The hard bot weighed ${weighed}, each on what was known then. Costs are its estimates, and overlap: a chance missed twice counts twice.`
            : `The hard bot weighed ${weighed}, and found no single one that cost much.`}
        </p>
        <ol>
          {decisions.map((decision, index) => (
            <CostlyDecision key={decision.at} {...props} decision={decision} rank={index + 1} />
          ))}
        </ol>
      </section>
      <Luck {...props} />
    </>
  );
}

type PanelProps = ReviewState & Omit<Props, "review">;

export function ReviewPanel({ progress, error, retry, ...props }: PanelProps) {
  const { table } = props;
  const [review, seat] = [progress?.review, table.seat.value];
  const working = (
    <label class="review-progress">
      {progress?.total ? "The hard bot is going through the game…" : "Waiting for the hard bot…"}
      <progress max={progress?.total || 1} value={progress?.done ?? 0} />
    </label>
  );
  const hasMoves = table.timeline.last > 0;
  // On a phone it covers the table.
  const Landmark = compact.value ? "main" : "aside";
  return (
    <Landmark class="review" aria-labelledby="review-title">
      {compact.value && <h1 class="sr-only">Replay</h1>}
      <h2 id="review-title">
        Review{seat !== null && " for "}
        {seat !== null && <bdi>{givenName(table, seat)}</bdi>}
      </h2>
      {!table.timeline.whole && (
        <p class="ui-note">This review leaves out the moves that cannot be replayed.</p>
      )}
      {review && hasMoves && <Plots {...props} review={review} />}
      {error ? (
        <p role="alert">
          {causeOf(error)}{" "}
          <button type="button" class="ui-link" onClick={retry}>
            Try again
          </button>
        </p>
      ) : !progress?.finished || !review ? (
        working
      ) : !hasMoves ? null : seat === null ? (
        <p class="ui-note">Choose a seat in the bar to see its decisions and its luck.</p>
      ) : (
        <SeatReview {...props} review={review} />
      )}
      {review && (
        <section aria-labelledby="review-sources">
          <h3 id="review-sources" class="ui-heading">
            Where the {review.unit} came from
          </h3>
          <ScoreTable table={table} rows={review.sources} />
        </section>
      )}
    </Landmark>
  );
}
