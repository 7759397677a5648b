import { expect, test } from "vitest";
import { type BuildState, predict } from "./prediction";

const TILES = [
  { kind: "pilot", sides: "3333", facing: 0 },
  { kind: "cannon", sides: "0012", facing: 0 },
];
const START: BuildState = {
  held: null,
  loose: null,
  turn: 0,
  aside: [{ tile: 0, out: false }, null],
  reading: null,
  parts: [],
  taken: [],
};

const play = (...moves: string[]) =>
  moves.reduce((state, move) => predict(state, move, TILES), START);

test("a quarter turn moves the left connector to the front, and the barrel to the right", () => {
  expect(play("take 1", "place 3,2 1").parts).toEqual([
    { kind: "cannon", sides: "2001", facing: 1, square: "3,2" },
  ]);
});

test("lifting the loose tile puts the same tile back in the hand", () => {
  expect(play("take 1", "place 3,2 3", "lift")).toMatchObject({ held: 1, loose: null, parts: [] });
});

test("a set-aside tile keeps its place until the next tile fixes it", () => {
  expect(play("fetch 1", "place 3,2 0").aside).toEqual([{ tile: 0, out: true }, null]);
  expect(play("fetch 1", "place 3,2 0", "lift", "aside").aside).toEqual(START.aside);
  expect(play("fetch 1", "place 3,2 0", "draw").aside).toEqual([null, null]);
});
