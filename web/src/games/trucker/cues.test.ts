import { expect, test } from "vitest";
import type { LogLine } from "../../contract/game";
import { cues } from "./cues";
import type { TruckerView } from "./generated/views";
import { APPROACH_MS, DICE_MS, STRIKE_MS } from "./model/rolls";
import { TRUCKER_SOUNDS } from "./sounds";

const line = (type: string, seat: number, data = {}) => ({ type, seat, data }) as LogLine;
const struck = (seat: number, outcome: string) => line("Struck", seat, { strikes: [{ outcome }] });

test("the dice sound at once, and only the shown ship's impact, as the threat lands", () => {
  const lost = line("PartsLost", 1, { cause: "fell" });
  const events = [line("Rolled", 1), struck(0, "shielded"), struck(1, "destroyed"), lost];
  expect(cues({ seat: 0 } as TruckerView, events)).toMatchObject([
    { sound: TRUCKER_SOUNDS.dice, at: 0 },
    { sound: TRUCKER_SOUNDS.shield, at: DICE_MS + APPROACH_MS + STRIKE_MS },
  ]);
  expect(cues({ seat: 1 } as TruckerView, events).at(-1)?.sound).toBe(TRUCKER_SOUNDS.breakApart);
});
