import { expect, test } from "vitest";
import { fit } from "./Stage";

const DESIGN = { width: 1440, height: 900 };

test("a small window scales the design down and gives it the spare width", () => {
  expect(fit(DESIGN, { width: 1280, height: 720 })).toEqual({
    scale: 0.8,
    width: 1600,
    height: 900,
  });
});

test("a very wide window stretches the design by a quarter at most", () => {
  expect(fit(DESIGN, { width: 5000, height: 1800 })).toEqual({
    scale: 2,
    width: 1800,
    height: 900,
  });
});
