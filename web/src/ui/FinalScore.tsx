import type { ComponentChildren } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Table } from "../contract/game";
import { Achievement } from "./Achievement";
import { Dialog } from "./Dialog";
import { GameOverActions } from "./GameOverActions";
import { Icon } from "./Icon";
import { motionMs, scaled } from "./motion";
import { PointsTable, type ScoreRow, totalOf } from "./PointsTable";
import { SeatFace } from "./Portrait";
import { GoalList } from "./Stars";
import { givenName, nameOf, SeatMark, seatColour } from "./seats";
import { SOUNDS } from "./sounds";
import { playEffect } from "./speaker";
import { listed, signed, winnersText } from "./words";
import "./score.css";

const ROW_MS = 850;
const CONFETTI = Array.from({ length: 36 }, (_, index) => index);

interface TableProps {
  table: Table;
  rows: readonly ScoreRow[];
}

/** "You" would not say which of several people is meant. */
function titleOf(table: Table, seat: number): string {
  const alone = table.seats.value.filter(({ bot }) => !bot).length === 1;
  return (alone ? nameOf : givenName)(table, seat);
}

const playersIn = (rows: readonly ScoreRow[]) => rows[0]?.points.map((_, seat) => seat) ?? [];

export function ScoreTable({
  table,
  rows,
  counted = rows.length,
}: TableProps & { counted?: number }) {
  const name = (seat: number) => titleOf(table, seat);
  return (
    <PointsTable
      rows={rows}
      players={playersIn(rows)}
      name={name}
      rules={table}
      counted={counted}
    />
  );
}

function Counter({ value }: { value: number }) {
  const [shown, setShown] = useState(value);
  const latest = useRef(shown);
  latest.current = shown;
  useEffect(() => {
    const [from, began, duration] = [latest.current, performance.now(), motionMs(ROW_MS * 0.7)];
    let frame = requestAnimationFrame(function step() {
      const part = duration ? Math.min(1, (performance.now() - began) / duration) : 1;
      setShown(Math.round(from + (value - from) * part));
      if (part < 1) frame = requestAnimationFrame(step);
    });
    return () => cancelAnimationFrame(frame);
  }, [value]);
  return <>{signed(shown)}</>;
}

interface RocketChartProps extends TableProps {
  counted: number;
  shownWinners: readonly number[];
  unit: (total: number) => string;
}

/** A rocket for each player, which climbs as the points come in. */
function RocketChart({ table, rows, counted, shownWinners, unit }: RocketChartProps) {
  const players = playersIn(rows);
  const running = (count: number) => players.map((seat) => totalOf(rows.slice(0, count), seat));
  const highest = Math.max(1, ...rows.flatMap((_, index) => running(index + 1)));
  return (
    <div class="ui-rocket-chart" aria-hidden="true">
      {shownWinners.length > 0 &&
        CONFETTI.map((n) => (
          <i
            key={n}
            style={{
              left: `${(n * 37) % 100}%`,
              background: seatColour(n % 5),
              animationDelay: `${(n * n * 211) % 1700}ms`,
            }}
          />
        ))}
      {running(counted).map((total, seat) => (
        <div
          key={players[seat]}
          class={shownWinners.includes(seat) ? "won" : ""}
          style={{ color: seatColour(seat), "--climb": `${Math.max(0, total) / highest}` }}
        >
          <b>
            <Counter value={total} /> <small>{unit(total)}</small>
          </b>
          <svg viewBox="0 0 44 76" aria-hidden="true">
            <path d="M15 54h14c1 8-3 14-7 22-4-8-8-14-7-22" fill="#f2b84b" />
            <path
              d="M12 34C4 39 1 48 2 60c4-6 7-8 13-9zm20 0c8 5 11 14 10 26-4-6-7-8-13-9z"
              fill="currentColor"
            />
            <path d="M22 0c12 11 15 32 8 54H14C7 32 10 11 22 0" fill="#f4ecd8" />
            <path d="M22 0c4 4 7 8 9 14H13c2-6 5-10 9-14" fill="currentColor" />
            <circle cx="22" cy="28" r="6" fill="#16204a" stroke="#c58f2c" stroke-width="2" />
          </svg>
          <SeatFace table={table} seat={seat} />
          <span>
            <SeatMark seat={seat} /> <bdi>{titleOf(table, seat)}</bdi>
          </span>
        </div>
      ))}
    </div>
  );
}

interface FinalScoreProps extends TableProps {
  /** By the rules alone. */
  winners: readonly number[];
  unit: (total: number) => string;
  /** Shown with the result: a tie-break, say. */
  note?: ComponentChildren;
  onClose: () => void;
}

/** The end of a game: the score counted up by category, the winner, and a rematch. */
export function FinalScore(props: FinalScoreProps) {
  const { table, rows, unit, onClose } = props;
  const winners = table.winners?.value ?? props.winners;
  const resigned = table.seats.value.flatMap((each, seat) => (each.resigned ? [seat] : []));
  // A tie-break that a resigned seat won has decided nothing.
  const note = props.winners.some((seat) => !winners.includes(seat)) ? null : props.note;
  const goals = table.goals?.value?.goals;
  const achievements = table.achievements?.value ?? [];
  const last = rows.length + 1;
  const [step, setStep] = useState(scaled(ROW_MS) ? 0 : last);
  const done = step >= last;
  useEffect(() => {
    if (done) return;
    const timer = setTimeout(() => setStep(step + 1), scaled(ROW_MS));
    return () => clearTimeout(timer);
  }, [step, done]);
  useEffect(() => {
    // A game that was over when it was opened is counted in silence.
    if (step === 0 || table.newEvents.peek().length === 0) return;
    if (done) playEffect(SOUNDS.fanfare);
    else if (rows[step - 1]?.points.some(Boolean)) playEffect(SOUNDS.count);
  }, [step]);
  const outcome = goals?.length
    ? `Stars: ${goals.filter(({ met }) => met).length} of ${goals.length}`
    : winnersText(winners.map((seat) => titleOf(table, seat)));
  const title = <span role="status">{done ? outcome : "Final score"}</span>;
  return (
    <Dialog title={title} class="ui-final-score" onClose={onClose}>
      <RocketChart
        table={table}
        rows={rows}
        counted={step}
        shownWinners={done ? winners : []}
        unit={unit}
      />
      <div class="ui-score-detail">
        {done && goals && goals.length > 0 && <GoalList goals={goals} />}
        {done && achievements.length > 0 && (
          <ul class="ui-achievements" aria-label="New achievements">
            {achievements.map((each) => (
              <Achievement key={each.name} earned={each} note="New achievement" />
            ))}
          </ul>
        )}
        <ScoreTable table={table} rows={rows} counted={step} />
        {resigned.length > 0 && (
          <p class="ui-resigned">
            <Icon name="flag" /> {listed(resigned.map((seat) => titleOf(table, seat)))} resigned,
            and could not win.
          </p>
        )}
        {done && note && <p class="ui-note">{note}</p>}
      </div>
      <div class="ui-actions">
        {done ? (
          <GameOverActions table={table} />
        ) : (
          <button type="button" class="btn large" onClick={() => setStep(last)}>
            Skip to the result
          </button>
        )}
      </div>
    </Dialog>
  );
}
