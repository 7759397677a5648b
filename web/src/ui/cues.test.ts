import { batch, signal } from "@preact/signals";
import { afterEach, expect, test, vi } from "vitest";
import type { Cue, LogLine } from "../contract/game";
import { fakeTable } from "../testing/fakeTable";
import { followCues, thinned } from "./cues";
import { SOUNDS } from "./sounds";
import { playEffect } from "./speaker";

vi.mock("./speaker", () => ({ playEffect: vi.fn() }));
vi.useFakeTimers();
afterEach(() => vi.mocked(playEffect).mockClear());

const LINE: LogLine = { type: "Rolled", seat: 0, rule: "", text: "", data: {} };
const cue = (at: number, minor = false): Cue => ({ sound: SOUNDS.tick, at, minor });

function listen() {
  const table = { ...fakeTable({ view: {}, catalogue: {} }), catchingUp: signal(false) };
  const update = (added: LogLine[], log = [...table.log.value, ...added]) =>
    batch(() => {
      table.log.value = log;
      table.newEvents.value = added;
    });
  update([LINE]);
  return { table, update, stop: followCues(table, { cues: () => [cue(500)] }) };
}

test("a new event sounds once, at its time, and those before the table opened do not", () => {
  const { update } = listen();
  update([LINE]);
  vi.advanceTimersByTime(499);
  expect(playEffect).not.toHaveBeenCalled();
  vi.runAllTimers();
  expect(playEffect).toHaveBeenCalledOnce();
});

test.each(["an undo", "leaving", "catching up"])("%s is silent", (cause) => {
  const { table, update, stop } = listen();
  table.catchingUp.value = cause === "catching up";
  update([LINE]);
  if (cause === "an undo") update([], [LINE]);
  if (cause === "leaving") stop();
  vi.runAllTimers();
  expect(playEffect).not.toHaveBeenCalled();
});

test("of sounds that fall together one is kept, and a hurry drops the minor ones", () => {
  const [early, last, minor, apart] = [cue(0), cue(10), cue(20, true), cue(300, true)];
  expect(thinned([early, last, minor, apart], false)).toEqual([last, apart]);
  expect(thinned([early, last, minor, apart], true)).toEqual([last]);
});
