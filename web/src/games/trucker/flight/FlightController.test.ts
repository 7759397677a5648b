import { expect, it } from "vitest";
import { stillTable } from "../../../testing/fakeTable";
import type { TruckerTable } from "../model/table";
import { Helm } from "./FlightController";

const helmOf = (seat: number, round: number) =>
  new Helm(stillTable({ view: { round }, catalogue: {}, seat }) as unknown as TruckerTable);

it("keeps a seat's autopilot through a hand-over, for that flight alone", () => {
  helmOf(0, 0).autopilot.value = true;

  const states = [helmOf(1, 0), helmOf(0, 0), helmOf(0, 1)].map(({ autopilot }) => autopilot.value);
  expect(states).toEqual([false, true, false]);
});
