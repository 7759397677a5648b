/** Sounds as data, and their making with Web Audio. Each is a few struck tones and some air. */

import type { Sound, Voice } from "../contract/sound";

/** One pentatonic scale in hertz, so that sounds which overlap agree. */
export const NOTES = { D4: 294, A4: 440, D5: 587, E5: 659, Fs5: 740, A5: 880, B5: 988, D6: 1175 };

const ATTACK = 0.008;
const RELEASE = 0.01;
/** What is left of a voice when its release begins. */
const TAIL = 0.01;

/** Notes struck one after another. */
export const run = (notes: number[], apart: number, gain: number, length: number): Sound =>
  notes.map((hertz, index) => ({ timbre: "tone", hertz, gain, start: index * apart, length }));

let noise: AudioBuffer | undefined;

function makeNoise({ sampleRate }: BaseAudioContext): AudioBuffer {
  const buffer = new AudioBuffer({ length: sampleRate, sampleRate });
  const samples = buffer.getChannelData(0);
  // Seeded, so that a sound always has the same peak.
  for (let index = 0, seed = 1; index < samples.length; index++) {
    seed = (seed * 48271) % 2147483647;
    samples[index] = seed / 2 ** 30 - 1;
  }
  return buffer;
}

function sourceOf(audio: BaseAudioContext, { timbre }: Voice) {
  if (timbre === "tone") {
    const source = new OscillatorNode(audio, { type: "triangle" });
    return { source, output: source, pitch: source.frequency };
  }
  noise ??= makeNoise(audio);
  const source = new AudioBufferSourceNode(audio, { buffer: noise, loop: true });
  const output = new BiquadFilterNode(audio, { type: "bandpass", Q: 1.4 });
  source.connect(output);
  return { source, output, pitch: output.frequency };
}

/** `level` is from 0 to 1, and `at` on the context's clock. */
export function synthesise(audio: BaseAudioContext, sound: Sound, level: number, at: number): void {
  for (const voice of sound) {
    const { source, output, pitch } = sourceOf(audio, voice);
    const [start, peak] = [at + (voice.start ?? 0), voice.gain * level];
    const end = start + voice.length;
    pitch.value = voice.hertz;
    if (voice.to)
      pitch.setValueAtTime(voice.hertz, start).exponentialRampToValueAtTime(voice.to, end);
    const envelope = new GainNode(audio, { gain: 0 });
    envelope.gain
      .setValueAtTime(0, start)
      .linearRampToValueAtTime(peak, start + (voice.attack ?? ATTACK))
      .exponentialRampToValueAtTime(peak * TAIL, end - RELEASE)
      .linearRampToValueAtTime(0, end);
    output.connect(envelope).connect(audio.destination);
    source.start(start);
    source.stop(end);
  }
}
