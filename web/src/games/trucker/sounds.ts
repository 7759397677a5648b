import type { Sound, Voice } from "../../contract/sound";
import { NOTES, run } from "../../ui/synth";

const { D4, A4, D5, A5, D6 } = NOTES;

const knock = (start: number, hertz: number, gain: number): Voice => ({
  timbre: "air",
  hertz,
  gain,
  start,
  length: 0.06,
});

export const TRUCKER_SOUNDS = {
  dice: [
    knock(0, 1900, 0.4),
    knock(0.08, 1400, 0.36),
    knock(0.17, 2100, 0.28),
    knock(0.24, 1600, 0.2),
  ],
  hit: [
    { timbre: "tone", hertz: 196, to: 55, gain: 0.2, length: 0.45 },
    { timbre: "air", hertz: 900, to: 180, gain: 0.45, length: 0.5 },
  ],
  bounce: [{ timbre: "tone", hertz: D5, to: A5, gain: 0.1, length: 0.14 }],
  shield: [
    { timbre: "tone", hertz: A4, gain: 0.1, attack: 0.03, length: 0.6 },
    { timbre: "tone", hertz: A4 + 7, gain: 0.07, attack: 0.03, length: 0.6 },
    { timbre: "tone", hertz: A5, gain: 0.04, attack: 0.03, length: 0.45 },
  ],
  shotDown: [
    { timbre: "tone", hertz: D6, to: D4, gain: 0.11, length: 0.2 },
    { timbre: "air", hertz: 1200, to: 500, gain: 0.3, start: 0.08, length: 0.25 },
  ],
  breakApart: [
    { timbre: "tone", hertz: D4, to: 73, gain: 0.12, attack: 0.06, length: 1.1 },
    knock(0.05, 900, 0.45),
    knock(0.22, 700, 0.4),
    knock(0.45, 520, 0.35),
  ],
  timeUp: run([A5, D5], 0.14, 0.14, 0.5),
} satisfies Record<string, Sound>;
