import { signal } from "@preact/signals";
import { expect, test, vi } from "vitest";
import type { Tip } from "../../contract/tip";
import { fakeTable } from "../../testing/fakeTable";
import { tipsSeen } from "../../ui/tipSettings";
import { READING_MS, TipQueue } from "./TipQueue";

vi.useFakeTimers();

const TIPS: Tip<string>[] = [..."abc"].map((id) => ({
  id,
  text: id,
  matters: ({ view }) => view.includes(id),
}));

function open(view: string, seat: number | null = 0) {
  tipsSeen.value = [];
  const table = fakeTable({ view, catalogue: {}, seat });
  const queue = new TipQueue(table, signal(TIPS));
  return { table, queue, stop: queue.start(), shown: () => queue.shown.value?.id };
}

test("tips come one at a time, and each only once", () => {
  const { table, queue, shown, stop } = open("bc");
  expect(shown()).toBe("b");
  queue.dismiss();
  expect(shown()).toBe("c");
  queue.dismiss();
  table.view.value = "cb";
  expect(shown()).toBeUndefined();
  expect(tipsSeen.value).toEqual(["fake/b", "fake/c"]);
  stop();
});

test("a tip gives way only to another, and only after there was time to read it", () => {
  const { table, shown, stop } = open("b");
  table.view.value = "a";
  expect(shown()).toBe("b");
  vi.advanceTimersByTime(READING_MS);
  expect(shown()).toBe("a");
  table.view.value = "b";
  vi.runAllTimers();
  expect(shown()).toBe("a");
  stop();
});

test("a spectator gets none", () => {
  const { shown, stop } = open("abc", null);
  expect(shown()).toBeUndefined();
  stop();
});
