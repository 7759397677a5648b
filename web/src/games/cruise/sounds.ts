import type { Sound } from "../../contract/sound";
import { NOTES, run } from "../../ui/synth";

export const CRUISE_SOUNDS = {
  worker: [
    { timbre: "tone", hertz: NOTES.A4, to: NOTES.D4, gain: 0.13, length: 0.09 },
    { timbre: "air", hertz: 1100, gain: 0.14, length: 0.04 },
  ],
  goal: run([NOTES.Fs5, NOTES.B5], 0.13, 0.12, 0.6),
} satisfies Record<string, Sound>;
