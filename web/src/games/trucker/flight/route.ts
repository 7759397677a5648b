/** The way that a meteor or a shot takes over the board, in the units of the drawing. */

import type { StrikeView } from "../generated/views";
import { type Grid, type Point, towards } from "../ship/grid";

export interface Route {
  /** Straight stretches. There are two if it leaves one edge of a torus and enters the other. */
  legs: [Point, Point][];
  start: Point;
  end: Point;
}

export const moved = ({ x, y }: Point, side: number, by: number): Point => ({
  x: x + towards(side).x * by,
  y: y + towards(side).y * by,
});

export const middleOf = ({ x, y }: Point): Point => ({ x: x * 100 + 50, y: y * 100 + 50 });

export const pathOf = ({ legs }: Route): string =>
  legs.map(([from, to]) => `M${from.x} ${from.y}L${to.x} ${to.y}`).join("");

/** A walk from square to square, in stretches. A step across a torus's edge begins a new one. */
export function trailOf(spots: readonly Point[]): Point[][] {
  const legs: Point[][] = [[]];
  for (const [place, spot] of spots.entries()) {
    const before = spots[place - 1] ?? spot;
    const [dx, dy] = [spot.x - before.x, spot.y - before.y];
    if (Math.abs(dx + dy) > 1) {
      const side = dx ? 2 + Math.sign(dx) : 1 - Math.sign(dy);
      legs.at(-1)?.push(moved(middleOf(before), side, 70));
      legs.push([moved(middleOf(spot), side, -70)]);
    }
    legs.at(-1)?.push(middleOf(spot));
  }
  return legs;
}

/** Where a line lies across the board. A number that is not printed passes just outside. */
function across(labels: readonly string[], line: string): number {
  const place = labels.indexOf(line);
  if (place >= 0) return place * 100 + 50;
  const [first = 0, last = 0] = [labels[0], labels.at(-1)].map((label) =>
    Math.abs(Number(label) - Number(line)),
  );
  return first < last ? -45 : labels.length * 100 + 45;
}

/** The point at which a line crosses one side of the board. */
function edge(grid: Grid, side: number, line: Point): Point {
  if (side % 2) return { x: side === 1 ? grid.width * 100 : 0, y: line.y };
  return { x: line.x, y: side === 2 ? grid.height * 100 : 0 };
}

export function routeOf(grid: Grid, side: number, strike: StrikeView): Route {
  const [rolled, struck] = [grid.find(strike.path[0]), grid.find(strike.square)];
  const { columns, rows } = grid.board;
  const line = rolled
    ? middleOf(rolled)
    : { x: across(columns, strike.line), y: across(rows, strike.line) };
  const far = (side + 2) % 4;
  const entry = moved(edge(grid, side, line), side, 46);
  const exit = moved(edge(grid, far, line), far, 70);
  const start = grid.wraps && rolled ? moved(line, side, rolled === struck ? 85 : 0) : entry;
  const end = struck ? moved(middleOf(struck), side, 46) : exit;
  const ahead = (end.x - start.x) * towards(far).x + (end.y - start.y) * towards(far).y;
  return {
    start,
    end,
    legs:
      ahead < 0
        ? [
            [start, exit],
            [entry, end],
          ]
        : [[start, end]],
  };
}
