import { expect, test } from "vitest";
import type { LogLine } from "../../../contract/game";
import { rollsOf } from "./rolls";

const line = (type: string, seat = 0) =>
  ({ type, seat, data: { threat: type } }) as unknown as LogLine;
const NEWS = [line("Rolled"), line("Struck"), line("Rolled"), line("Struck", 1), line("Rolled")];

test("a roll waits for those before it that came at this ship, and for no others", () => {
  const [, first, rivals, last] = rollsOf(NEWS, 0, true);
  expect(first?.start).toBe(0);
  expect(rivals?.struck).toBeUndefined();
  expect(rivals?.start).toBeGreaterThan(first?.damageTime ?? Infinity);
  expect(last?.start).toBe(rivals?.start);
});

test("against a clock nothing waits", () => {
  expect(rollsOf(NEWS, 0, false).map(({ start }) => start)).toEqual([0]);
});
