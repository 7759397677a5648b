import { expect, test } from "vitest";
import { percent, tenths, valueOfFraction } from "./chances";

test("rounding never makes a chance look certain or impossible", () => {
  expect([0, 0.001, valueOfFraction("5/36"), 0.999, 1].map(percent)).toEqual([
    "0%",
    "<1%",
    "14%",
    ">99%",
    "100%",
  ]);
  expect([tenths(-0.04), tenths(-1.26), tenths(2, true)]).toEqual(["0.0", "−1.3", "+2.0"]);
});
