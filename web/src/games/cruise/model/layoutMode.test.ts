import { expect, it } from "vitest";
import { layoutModeOf } from "./layoutMode";

it.each([
  [1280, 720, "desk"],
  [1180, 820, "desk"],
  [820, 1180, "upright"],
  [1024, 1366, "upright"],
  [390, 844, "phone"],
  [390, 380, "phone"],
  [667, 375, "sideways"],
  [932, 430, "sideways"],
])("lays a window of %i by %i out as %s", (width, height, layout) => {
  expect(layoutModeOf({ width, height })).toBe(layout);
});
