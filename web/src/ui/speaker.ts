/** The page's sound device, and the player's settings for it. */

import { computed } from "@preact/signals";
import type { Sound } from "../contract/sound";
import { afterPaint } from "./motion";
import { SOUNDS } from "./sounds";
import { stored } from "./stored";
import { synthesise } from "./synth";

export const LOUDEST = 100;
const USUAL_VOLUME = 70;
/** A sound that began in the past would lose its soft start. */
const LEAD_SECONDS = 0.015;
const REPEAT_MS = 110;

export const chimeOn = stored("sound", (found) => found !== false);
export const chosenVolume = stored("volume", (found) =>
  typeof found === "number" && found >= 0 && found <= LOUDEST ? found : null,
);
/** Of the effects. Whoever has muted the chime gets none until they ask. */
export const volume = computed(() => chosenVolume.value ?? (chimeOn.value ? USUAL_VOLUME : 0));

let audio: AudioContext | undefined;
const playedAt = new WeakMap<Sound, number>();

function openAudio(): void {
  audio ??= new AudioContext();
}

/** Browsers let a page sound only if its audio was started by a touch or a key. */
export function enableAudioOnGesture(): void {
  const wake = () => {
    if (!(chimeOn.peek() || volume.peek()) || !("AudioContext" in window)) return;
    if (audio) void audio.resume();
    // Opening the sound device can take a tenth of a second, so the gesture is drawn first.
    else afterPaint(openAudio);
  };
  // A control that vanishes on pointerdown never gets a click, so pointerup counts too.
  for (const touch of ["pointerup", "click", "keydown"])
    addEventListener(touch, wake, { capture: true });
}

function play(sound: Sound, level: number): void {
  const now = performance.now();
  if (audio?.state !== "running" || now < (playedAt.get(sound) ?? -Infinity) + REPEAT_MS) return;
  playedAt.set(sound, now);
  synthesise(audio, sound, level, audio.currentTime + LEAD_SECONDS);
}

/** The sound of a turn that has come. It is an alert, so it sounds in a hidden tab too. */
export function chime(): void {
  if (chimeOn.peek()) play(SOUNDS.chime, 1);
}

export function playEffect(sound: Sound): void {
  // Squared, since the ear would hardly tell the upper steps of a linear scale apart.
  if (volume.peek() > 0 && !document.hidden) play(sound, (volume.peek() / LOUDEST) ** 2);
}
