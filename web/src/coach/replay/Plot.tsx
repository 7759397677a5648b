/** A line for each player over the whole game. A press or a drag goes to that moment. */

import { useMemo } from "preact/hooks";
import type { Point } from "../../generated/review";
import { givenName, SeatName, SeatShape, seatColour } from "../../ui/seats";
import { scrubbing } from "./axis";
import type { ReplayTable } from "./ReplayTable";
import { plainTitle } from "./TimelineBar";

const [WIDTH, HEIGHT] = [368, 132];
const [LEFT, RIGHT, TOP, BOTTOM] = [34, 360, 10, 114];
const SHAPES_PER_LINE = 4;
const TICK_STEPS = [1, 2, 5, 10, 20, 25, 50, 100, 200, 500];

interface Props {
  table: ReplayTable;
  title: string;
  points: readonly Point[];
  valuesOf(point: Point): number[];
  format(value: number): string;
  /** The top of the scale is at least this. */
  leastTop: number;
  /** Moments to number. */
  marks?: readonly number[];
}

function ticksFor(low: number, high: number): number[] {
  const step = TICK_STEPS.find((each) => each * 4 >= high - low) ?? (high - low) / 4;
  const first = Math.floor(low / step);
  return Array.from({ length: Math.ceil(high / step) - first + 1 }, (_, n) => (first + n) * step);
}

const xOf = (table: ReplayTable, at: number) => LEFT + table.axis.placeOf(at) * (RIGHT - LEFT);

function Lines({ table, points, valuesOf, format, leastTop }: Props) {
  const rows = points.map(valuesOf);
  const ticks = ticksFor(Math.min(0, ...rows.flat()), Math.max(leastTop, ...rows.flat()));
  const [low = 0, high = 1] = [ticks[0], ticks.at(-1)];
  const y = (value: number) => BOTTOM - ((value - low) / (high - low)) * (BOTTOM - TOP);
  const players = (rows[0] ?? []).map((_, seat) => seat);
  const parts = table.timeline.chapters.filter(
    ({ part }, index, all) => part !== all[index - 1]?.part,
  );
  const lines = players.map((seat) =>
    points.map(({ at }, index) => ({ x: xOf(table, at), y: y(rows[index]?.[seat] ?? 0) })),
  );
  // Each player's shapes stand at places of their own, so that they do not hide each other.
  const shapesOn = (line: { x: number; y: number }[], seat: number) =>
    Array.from({ length: SHAPES_PER_LINE }, (_, n) => {
      const share = (n + (seat + 0.5) / players.length) / SHAPES_PER_LINE;
      return line.find(({ x }) => x >= LEFT + share * (RIGHT - LEFT)) ?? [];
    })
      .flat()
      .concat(line.slice(-1));
  return (
    <>
      {ticks.map((tick) => (
        <g key={tick} class="grid">
          <path d={`M${LEFT} ${y(tick)}H${RIGHT}`} />
          <text x={LEFT - 5} y={y(tick) + 3.5} text-anchor="end">
            {format(tick)}
          </text>
        </g>
      ))}
      {parts.map(({ at, part }) => (
        <g key={at} class="grid">
          <path d={`M${xOf(table, at)} ${TOP}V${HEIGHT - 3}`} />
          <text x={xOf(table, at) + 4} y={HEIGHT - 4}>
            {part.split(",")[0]}
          </text>
        </g>
      ))}
      {lines.map((line, seat) => (
        <polyline
          key={`seat ${seat}`}
          points={line.map((at) => `${at.x},${at.y}`).join(" ")}
          stroke={seatColour(seat)}
          stroke-width={seat === table.seat.value ? 2.6 : 1.5}
        />
      ))}
      {lines.map((line, seat) =>
        shapesOn(line, seat).map((at, n) => (
          <SeatShape key={`${seat} ${n}`} seat={seat} size={9} {...at} />
        )),
      )}
    </>
  );
}

export function Plot(props: Props) {
  const { table, title, points, valuesOf, format, marks = [] } = props;
  const { at } = table.wanted.value;
  const now = points.findLast((point) => point.at <= at) ?? points[0];
  const lines = useMemo(() => <Lines {...props} />, [points]);
  return (
    <figure class="review-plot">
      <figcaption>
        <h3 class="ui-heading">{title}</h3>
        <ul>
          {now &&
            valuesOf(now).map((value, seat) => (
              <li key={`seat ${seat}`}>
                <SeatName table={table} seat={seat} /> {format(value)}
              </li>
            ))}
        </ul>
      </figcaption>
      <svg
        viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
        role="img"
        aria-label={`${title}, over the whole game. The same figures follow as a table.`}
        {...scrubbing((place) =>
          table.goTo(table.axis.momentAt((place * WIDTH - LEFT) / (RIGHT - LEFT))),
        )}
      >
        {lines}
        {marks.map((moment, index) => (
          <g key={moment} class="pin" transform={`translate(${xOf(table, moment)} ${TOP - 2})`}>
            <path d={`M0 0V${BOTTOM - TOP + 2}`} />
            <circle r="7.5" />
            <text y="3.6">{index + 1}</text>
          </g>
        ))}
        <path class="now" d={`M${xOf(table, at)} ${TOP - 4}V${BOTTOM + 2}`} />
      </svg>
    </figure>
  );
}

/** What the plots show, for those who cannot see them. */
export function PlotTable({
  table,
  points,
  cell,
}: Pick<Props, "table" | "points"> & { cell(point: Point, seat: number): string }) {
  const players = points[0]?.scores.map((_, seat) => seat) ?? [];
  return (
    <table class="review-figures">
      <thead>
        <tr>
          <th scope="col">Score, and chance to win</th>
          {players.map((seat) => (
            <th key={seat} scope="col">
              <bdi>{givenName(table, seat)}</bdi>
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {points.map((point) => (
          <tr key={point.at}>
            <th scope="row">
              <button type="button" onClick={() => table.goTo(point.at)}>
                {plainTitle(table, point.at)}
              </button>
            </th>
            {players.map((seat) => (
              <td key={seat}>{cell(point, seat)}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
