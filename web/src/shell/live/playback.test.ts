import { beforeEach, expect, test, vi } from "vitest";
import { Playback } from "./playback";

let shown: number[];
let hurry: boolean;
let playback: Playback<number>;

beforeEach(() => {
  vi.useFakeTimers();
  shown = [];
  hurry = false;
  playback = new Playback({
    show(frame) {
      shown.push(frame);
      return 100;
    },
    shouldSkip: () => hurry,
  });
});

function push(...frames: number[]) {
  for (const frame of frames) playback.push(frame);
}

test("updates that come together are shown one by one", () => {
  push(1, 2, 3);
  expect(shown).toEqual([1]);
  vi.advanceTimersByTime(100);
  expect(shown).toEqual([1, 2]);
  vi.advanceTimersByTime(100);
  expect(shown).toEqual([1, 2, 3]);
});

test("skipping goes straight to the latest update", () => {
  push(1, 2);
  hurry = true;
  push(3);
  expect(shown).toEqual([1, 3]);
});

test("a hold can be ended early", () => {
  const release = playback.hold(500);
  push(1);
  expect(shown).toEqual([]);
  release();
  expect(shown).toEqual([1]);
});

test("a hold keeps updates back, even when skipping", () => {
  hurry = true;
  playback.hold(500);
  push(1);
  vi.advanceTimersByTime(499);
  expect(shown).toEqual([]);
  vi.advanceTimersByTime(1);
  expect(shown).toEqual([1]);
});

test("a long backlog is shown faster, but whole", () => {
  push(...Array(60).keys());
  vi.advanceTimersByTime(2000);
  expect(shown).toHaveLength(60);
});

test("caughtUp waits for what was pushed before it", async () => {
  push(1, 2);
  const seen = playback.caughtUp().then(() => [...shown]);
  push(3);
  await vi.advanceTimersByTimeAsync(1000);
  expect(await seen).toEqual([1, 2]);
});
