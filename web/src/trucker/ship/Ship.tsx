/** A board with its tiles: large with labels and overlays, or as a miniature. */

import { useMemo } from "preact/hooks";
import type { BoardView, PartView } from "../../generated/trucker";
import { seatColour } from "../../ui/seats";
import {
  Beam,
  Box,
  type Children,
  CREAM,
  DARK,
  GOLD,
  Ink,
  Label,
  Line,
  MUTED,
  Put,
  Spin,
} from "../art/pen";
import { Clamp, pipesOf, Tile } from "../art/Tile";
import { areaTint, Floor, spliceOf } from "./Floor";
import { Grid, type Spot } from "./grid";
import { ECHO_REACH, EchoMask, Layer } from "./Layer";
import { Tag } from "./marks";

export function useGrid(board: BoardView): Grid {
  return useMemo(() => new Grid(board), [JSON.stringify(board)]);
}

export const partAt = (parts: readonly PartView[], square: string | null | undefined) =>
  parts.find((part) => part.square === square);

interface Props extends Children {
  grid: Grid;
  parts: readonly PartView[];
  seat: number;
  stocked?: boolean;
}

function Machinery({ grid, parts, seat, stocked, echo }: Props & { echo?: boolean }) {
  function tile({ square }: Spot) {
    const part = partAt(parts, square);
    return part && <Tile tile={part} seat={seat} stocked={stocked} />;
  }
  /** A clamp closes over every pair of pipes that meet. */
  function clamps(spot: Spot) {
    const part = partAt(parts, spot.square);
    const far = [spot.x === grid.width - 1 ? [1] : [], spot.y === grid.height - 1 ? [2] : []];
    return (
      part &&
      [0, 3, ...far.flat()].map((side) => {
        const met = pipesOf(partAt(parts, grid.next(spot, side)?.square)?.sides[(side + 2) % 4]);
        const pipes = pipesOf(part.sides[side]).filter((x) => met.includes(x));
        return (
          pipes.length > 0 && (
            <Spin key={side} turns={side}>
              {pipes.map((x) => (
                <Clamp key={x} x={x} />
              ))}
            </Spin>
          )
        );
      })
    );
  }
  return useMemo(
    () => (
      <>
        <Layer grid={grid} draw={tile} echo={echo} />
        <Ink>
          <Layer grid={grid} draw={clamps} />
        </Ink>
      </>
    ),
    [grid, JSON.stringify(parts), seat, stocked],
  );
}

function Numbers({ grid, lit }: { grid: Grid; lit: Lit }) {
  const away = grid.wraps ? 14 - ECHO_REACH : -34;
  const number = (label: string, x: number, y: number, on: boolean) => (
    <Put key={`${x} ${y}`} x={x} y={y}>
      {(on || grid.wraps) && <circle r={on ? 19 : 15} fill={on ? GOLD : "#0b1226"} />}
      <Label size={22} fill={on ? DARK : grid.wraps ? CREAM : MUTED}>
        {Number.parseInt(label, 10)}
        <tspan font-size="15">{label.replace(/\d+/, "")}</tspan>
      </Label>
    </Put>
  );
  const { columns, rows } = grid.board;
  return (
    <>
      {columns.map((label, x) => number(label, x * 100 + 50, away, lit.columns.includes(label)))}
      {rows.map((label, y) => number(label, away, y * 100 + 50, lit.rows.includes(label)))}
      {/* Again at the far end, since the threat may hide the first. */}
      {columns.map(
        (label, x) =>
          lit.columns.includes(label) &&
          number(label, x * 100 + 50, grid.height * 100 - away, true),
      )}
      {rows.map(
        (label, y) =>
          lit.rows.includes(label) && number(label, grid.width * 100 - away, y * 100 + 50, true),
      )}
    </>
  );
}

/** Each area's letter, on the blank that touches most of it and none of another. */
function Letters({ grid }: { grid: Grid }) {
  const blanks = grid.board.rows.flatMap((_, y) =>
    grid.board.columns.flatMap((_, x) => grid.at(x, y) ?? []),
  );
  return (
    <>
      {grid.board.areas.map(({ name, squares }) => {
        const touching = (spot: Spot) =>
          [0, 1, 2, 3].reduce((sum, side) => {
            const square = grid.next(spot, side)?.square ?? "";
            return sum + (squares.includes(square) ? 1 : grid.usable.has(square) ? -2 : 0);
          }, 0);
        const [best] = blanks
          .filter(({ mark }) => mark === ".")
          .sort((a, b) => touching(b) - touching(a));
        return (
          best && (
            <Put key={name} x={best.x * 100 + 50} y={best.y * 100 + 50}>
              <Box at={[-22, -22, 44, 44, 12]} fill={areaTint(name)} />
              <Label size={28} fill={DARK}>
                {name}
              </Label>
            </Put>
          )
        );
      })}
    </>
  );
}

function Splice({ grid }: { grid: Grid }) {
  const splice = spliceOf(grid);
  if (!splice) return null;
  return (
    <>
      <g opacity=".85">
        <Beam d={`M${splice.x} ${splice.top}V${splice.bottom}`} colour="#37e1ff" width={6} />
      </g>
      <Put x={splice.x} y={splice.bottom + 22}>
        <Tag fill="#9ff0ff" text="Splice" size={17} />
      </Put>
    </>
  );
}

/** The labels of the columns and rows under attack. */
export interface Lit {
  columns: readonly string[];
  rows: readonly string[];
}

interface ShipProps extends Props {
  label: string;
  lit?: Lit;
  /** Room at the sides and the rear for meteors and flames. */
  roomy?: boolean;
}

export function Ship({
  label,
  lit = { columns: [], rows: [] },
  roomy,
  children,
  ...ship
}: ShipProps) {
  const { grid, seat } = ship;
  const before = grid.wraps ? ECHO_REACH + 6 : roomy ? 84 : 58;
  const after = grid.wraps ? ECHO_REACH : roomy ? 64 : 24;
  const [width, height] = [grid.width * 100 + before + after, grid.height * 100 + before + after];
  const floor = useMemo(
    () => (
      <>
        {grid.wraps && <EchoMask grid={grid} />}
        <Floor grid={grid} colour={seatColour(seat)} detailed />
        {grid.board.areas.length > 1 && <Letters grid={grid} />}
      </>
    ),
    [grid, seat],
  );
  return (
    <svg
      class="ship"
      viewBox={`${-before} ${-before} ${width} ${height}`}
      role="group"
      aria-label={label}
      style={{ maxHeight: `${height * 1.15}px` }}
    >
      {floor}
      <Machinery {...ship} echo />
      <Splice grid={grid} />
      <Numbers grid={grid} lit={lit} />
      {children}
    </svg>
  );
}

export function Miniature({ children, ...ship }: Props) {
  const { grid, seat } = ship;
  const splice = spliceOf(grid);

  const floor = useMemo(() => <Floor grid={grid} colour={seatColour(seat)} />, [grid, seat]);
  return (
    <svg
      class="miniature"
      viewBox={`-12 -12 ${grid.width * 100 + 24} ${grid.height * 100 + 24}`}
      aria-hidden="true"
    >
      {floor}
      <Machinery {...ship} />
      {splice && (
        <Line
          d={`M${splice.x} ${splice.top + 16}V${splice.bottom - 22}`}
          colour="#37e1ff"
          width={12}
        />
      )}
      {children}
    </svg>
  );
}
