/** The sounds that any game may use. */

import type { Sound } from "../contract/sound";
import { NOTES, run } from "./synth";

const { D4, A4, D5, E5, Fs5, A5, B5, D6 } = NOTES;

export const SOUNDS = {
  chime: run([D5, A5, D6], 0.11, 0.16, 0.7),
  /** A knock, and then a latch. */
  clamp: [
    { timbre: "tone", hertz: D4, to: 147, gain: 0.2, length: 0.12 },
    { timbre: "air", hertz: 1500, gain: 0.2, length: 0.05 },
    { timbre: "tone", hertz: A5, gain: 0.07, start: 0.055, length: 0.11 },
  ],
  tick: run([A5], 0, 0.14, 0.12),
  goods: run([B5, D6], 0.07, 0.09, 0.22),
  count: run([D5, E5, Fs5, A5, B5], 0.09, 0.08, 0.16),
  fanfare: run([A4, D5, Fs5, A5], 0.12, 0.12, 0.9),
  launch: [
    { timbre: "air", hertz: 160, to: 1400, gain: 0.7, attack: 0.45, length: 1.7 },
    { timbre: "tone", hertz: 73, to: D4, gain: 0.12, attack: 0.35, length: 1.7 },
  ],
} satisfies Record<string, Sound>;
