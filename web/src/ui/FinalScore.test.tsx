import { render } from "preact";
import { act } from "preact/test-utils";
import { afterEach, expect, test, vi } from "vitest";
import { fakeTable } from "../testing/fakeTable";
import { FinalScore } from "./FinalScore";
import { speed } from "./motion";

const ROWS = [
  { label: "In play", points: [10, 12] },
  { label: "Cockpits", points: [4, -15] },
];

const texts = (selector: string) =>
  [...document.querySelectorAll(selector)].map((each) => each.textContent);

function show(winners: number[]) {
  const table = fakeTable({ view: {}, catalogue: {} });
  const sheet = (
    <FinalScore
      table={table}
      rows={ROWS}
      winners={winners}
      unit={(total) => `VP of ${total}`}
      onClose={() => {}}
    />
  );
  return act(() => render(sheet, document.body));
}

afterEach(() => {
  render(null, document.body);
  vi.useRealTimers();
});

test("the score is counted row by row, and the winner named last", async () => {
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
  speed.value = "normal";
  await show([0]);
  const seen = [];
  for (let step = 0; step < 4; step++) {
    seen.push(texts("h2, tfoot td").join(" "));
    await act(() => void vi.advanceTimersByTime(1000));
  }
  expect(seen).toEqual([
    "Final score 0 0",
    "Final score 10 12",
    "Final score 14 −3",
    "You win 14 −3",
  ]);
});

test.each([
  [[1], "Vega wins"],
  [[0, 1], "You and Vega share the win"],
  [[], "Nobody wins"],
])("at instant speed the result for winners %j is there at once", async (winners, title) => {
  speed.value = "instant";
  await show(winners);
  expect(texts("h2")).toEqual([title]);
  expect(texts("b > small")).toEqual(["VP of 14", "VP of -3"]);
});
