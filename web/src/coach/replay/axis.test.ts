import { expect, test } from "vitest";
import { axisOf } from "./axis";

const axis = axisOf([{ at: 0 }, { at: 81 }], 82);

test("a chapter of 81 moves is nine times as long as a chapter of one", () => {
  expect([0, 81, 82].map(axis.placeOf)).toEqual([0, 0.9, 1]);
});

test("every moment is found again at its place, and the ends hold beyond them", () => {
  const moments = Array.from({ length: 83 }, (_, moment) => moment);
  expect(moments.map((moment) => axis.momentAt(axis.placeOf(moment)))).toEqual(moments);
  expect([-0.2, 1.3].map(axis.momentAt)).toEqual([0, 82]);
});

test("a game without moves has one moment", () => {
  expect(axisOf([{ at: 0 }], 0).momentAt(0.5)).toBe(0);
});
