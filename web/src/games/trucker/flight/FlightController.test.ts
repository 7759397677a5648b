import { expect, it } from "vitest";
import { fakeTable } from "../../../testing/fakeTable";
import type { TruckerTable } from "../model/table";
import { FlightController } from "./FlightController";

const controllerOf = (seat: number, round: number) =>
  new FlightController(
    fakeTable({ view: { round }, catalogue: {}, seat }) as unknown as TruckerTable,
  );

it("keeps a seat's autopilot through a hand-over, for that flight alone", () => {
  controllerOf(0, 0).autopilot.value = true;

  const states = [controllerOf(1, 0), controllerOf(0, 0), controllerOf(0, 1)].map(
    ({ autopilot }) => autopilot.value,
  );
  expect(states).toEqual([false, true, false]);
});
