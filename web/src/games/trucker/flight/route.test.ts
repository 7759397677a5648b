import { expect, test } from "vitest";
import type { BoardView, StrikeView } from "../generated/views";
import { Grid } from "../ship/grid";
import { routeOf, trailOf } from "./route";

const [FRONT, LEFT] = [0, 3];

function gridOf(geometry: string, labels: string[]): Grid {
  const grid = labels.map(() => "x".repeat(labels.length));
  return new Grid({
    geometry,
    columns: labels,
    rows: labels,
    grid,
    ships: [],
  } as unknown as BoardView);
}

const strike = (line: string, path: string[], square: string | null): StrikeView => ({
  line,
  path,
  square,
  outcome: "pending",
  by: null,
});

test("a threat comes from outside a flat board and stops at the near side of the tile", () => {
  const { legs, start, end } = routeOf(
    gridOf("flat", ["5", "6", "7"]),
    LEFT,
    strike("6", ["5,6", "6,6"], "6,6"),
  );
  expect(legs).toHaveLength(1);
  expect(start.x).toBeLessThan(0);
  expect([start.y, end.y, Math.floor(end.x / 10)]).toEqual([150, 150, 10]);
});

test("a number that the board does not print passes on the nearer side", () => {
  const grid = gridOf("flat", ["5", "6", "7"]);
  expect(routeOf(grid, FRONT, strike("2", [], null)).start.x).toBeLessThan(0);
  expect(routeOf(grid, FRONT, strike("12", [], null)).start.x).toBeGreaterThan(300);
});

test("on a torus a threat starts on the rolled square, leaves one edge and enters the other", () => {
  const grid = gridOf("torus", ["1", "2", "3"]);
  const { legs, start } = routeOf(grid, FRONT, strike("2", ["2,3", "2,1"], "2,1"));
  expect(start).toEqual({ x: 150, y: 250 });
  expect(legs[0]?.[1].y).toBeGreaterThan(300);
  expect(legs[1]?.[0].y).toBeLessThan(0);
});

test("a walk across a torus's edge leaves on one side and enters on the other", () => {
  const legs = trailOf([
    { x: 0, y: 0 },
    { x: 5, y: 0 },
    { x: 5, y: 5 },
  ]);
  expect(legs.map((leg) => leg.map(({ x, y }) => `${x},${y}`).join(" "))).toEqual([
    "50,50 -20,50",
    "620,50 550,50 550,-20",
    "550,620 550,550",
  ]);
});
