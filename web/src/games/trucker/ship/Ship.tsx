/** A board with its tiles: large with labels and overlays, or as a miniature. */

import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import { seatColour } from "../../../ui/seats";
import {
  Beam,
  Box,
  type Children,
  CREAM,
  DARK,
  GOLD,
  Label,
  Line,
  MUTED,
  Transform,
} from "../art/primitives";
import { Clamps, pipesOf, Tile } from "../art/Tile";
import type { BoardView, PartView } from "../generated/views";
import { useElementCache } from "../model/elementCache";
import { areaTint, EmptyBoard, spliceOf } from "./EmptyBoard";
import { Grid, type Spot } from "./grid";
import { WRAP_MARGIN, WrapMask } from "./Layer";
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

/** The joints of a tile that it draws: to the front and the left, and over the far edges. */
function jointsOf(grid: Grid, spot: Spot, parts: readonly PartView[]): number[][] {
  const own = partAt(parts, spot.square)?.sides ?? "";
  const drawn = [true, spot.x === grid.width - 1, spot.y === grid.height - 1, true];
  return drawn.map((mine, side) => {
    const other = mine ? partAt(parts, grid.next(spot, side)?.square) : undefined;
    const met = pipesOf(other?.sides[(side + 2) % 4]);
    return pipesOf(own[side]).filter((x) => met.includes(x));
  });
}

function Tiles({ grid, parts, seat, stocked, wrapped }: Props & { wrapped?: boolean }) {
  const reuse = useElementCache();
  const tiles = (spots: Spot[]) =>
    spots.flatMap(({ square, x, y }) => {
      const tile = partAt(parts, square);
      if (!tile) return [];
      const props = { tile, seat, stocked, x: x * 100, y: y * 100 };
      return reuse(JSON.stringify(props), () => <Tile key={`${x} ${y}`} {...props} />);
    });
  const clamps = (spot: Spot) =>
    [...jointsOf(grid, spot, parts).entries()].flatMap(([side, pipes]) => {
      const props = { side, pipes, x: spot.x * 100, y: spot.y * 100 };
      const key = `${spot.x} ${spot.y} ${side} ${pipes}`;
      return pipes.length > 0 ? reuse(key, () => <Clamps key={key} {...props} />) : [];
    });
  return (
    <>
      {wrapped && grid.wraps && <g mask="url(#tk-wrap)">{tiles(grid.wrappedSpots)}</g>}
      <g>{tiles(grid.spots)}</g>
      <g>{grid.spots.flatMap(clamps)}</g>
    </>
  );
}

function useTiles({ grid, parts, seat, stocked }: Props, wrapped: boolean) {
  return useMemo(
    () => <Tiles grid={grid} parts={parts} seat={seat} stocked={stocked} wrapped={wrapped} />,
    [grid, JSON.stringify(parts), seat, stocked],
  );
}

function Numbers({ grid, attacked }: { grid: Grid; attacked: AttackedLines }) {
  const away = grid.wraps ? 14 - WRAP_MARGIN : -34;
  const number = (label: string, x: number, y: number, on: boolean) => (
    <Transform key={`${x} ${y}`} x={x} y={y}>
      {(on || grid.wraps) && <circle r={on ? 19 : 15} fill={on ? GOLD : "#0b1226"} />}
      <Label size={22} fill={on ? DARK : grid.wraps ? CREAM : MUTED}>
        {Number.parseInt(label, 10)}
        <tspan font-size="15">{label.replace(/\d+/, "")}</tspan>
      </Label>
    </Transform>
  );
  const { columns, rows } = grid.board;
  return (
    <>
      {columns.map((label, x) =>
        number(label, x * 100 + 50, away, attacked.columns.includes(label)),
      )}
      {rows.map((label, y) => number(label, away, y * 100 + 50, attacked.rows.includes(label)))}
      {/* Again at the far end, since the threat may hide the first. */}
      {columns.map(
        (label, x) =>
          attacked.columns.includes(label) &&
          number(label, x * 100 + 50, grid.height * 100 - away, true),
      )}
      {rows.map(
        (label, y) =>
          attacked.rows.includes(label) &&
          number(label, grid.width * 100 - away, y * 100 + 50, true),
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
            <Transform key={name} x={best.x * 100 + 50} y={best.y * 100 + 50}>
              <Box at={[-22, -22, 44, 44, 12]} fill={areaTint(name)} />
              <Label size={28} fill={DARK}>
                {name}
              </Label>
            </Transform>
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
      <Transform x={splice.x} y={splice.bottom + 22}>
        <Tag fill="#9ff0ff" text="Splice" size={17} />
      </Transform>
    </>
  );
}

/** The labels of the columns and rows under attack. */
export interface AttackedLines {
  columns: readonly string[];
  rows: readonly string[];
}

interface ShipProps extends Props {
  label: string;
  attacked?: AttackedLines;
  /** Room at the sides and the rear for meteors and flames. */
  roomy?: boolean;
  /** Drawn in a separate SVG on top, so that the ship is not repainted when it changes. */
  overlay?: ComponentChildren;
}

export function Ship({
  label,
  attacked = { columns: [], rows: [] },
  roomy,
  overlay,
  children,
  ...ship
}: ShipProps) {
  const { grid, seat } = ship;
  const before = grid.wraps ? WRAP_MARGIN + 6 : roomy ? 84 : 58;
  const after = grid.wraps ? WRAP_MARGIN : roomy ? 64 : 24;
  const [width, height] = [grid.width * 100 + before + after, grid.height * 100 + before + after];
  const floor = useMemo(
    () => (
      <>
        {grid.wraps && <WrapMask grid={grid} />}
        <EmptyBoard grid={grid} colour={seatColour(seat)} detailed />
        {grid.board.areas.length > 1 && <Letters grid={grid} />}
      </>
    ),
    [grid, seat],
  );
  const tiles = useTiles(ship, true);
  const print = useMemo(
    () => (
      <>
        <Splice grid={grid} />
        <Numbers grid={grid} attacked={attacked} />
      </>
    ),
    [grid, JSON.stringify(attacked)],
  );
  const frame = {
    viewBox: `${-before} ${-before} ${width} ${height}`,
    style: { maxHeight: `${height * 1.15}px` },
  };
  return (
    <>
      <svg class="ship" {...frame} role="group" aria-label={label}>
        {floor}
        {tiles}
        {print}
        {children}
      </svg>
      {overlay && (
        <svg class="ship overlay" {...frame} aria-hidden="true">
          {overlay}
        </svg>
      )}
    </>
  );
}

export function Miniature({ children, ...ship }: Props) {
  const { grid, seat } = ship;
  const splice = spliceOf(grid);
  const tiles = useTiles(ship, false);
  const floor = useMemo(() => <EmptyBoard grid={grid} colour={seatColour(seat)} />, [grid, seat]);
  return (
    <svg
      class="miniature"
      viewBox={`-12 -12 ${grid.width * 100 + 24} ${grid.height * 100 + 24}`}
      aria-hidden="true"
    >
      {floor}
      {tiles}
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
