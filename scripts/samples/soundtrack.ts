import { Random } from './random.ts';

export const SAMPLE_RATE = 32000;

const BEAT_SECONDS = 1 / 3;
/** In semitones above the keynote. The last chord leads back to the first, as the clip loops. */
const CHORDS = [
  [0, 4, 7, 12],
  [-3, 4, 9, 12],
  [-7, 5, 9, 12],
  [-5, 2, 7, 11],
];

/** A sound's level at a time, in seconds, after it starts. */
type Voice = (time: number) => number;

function tone(note: number, time: number): number {
  return Math.sin(2 * Math.PI * 440 * 2 ** ((note - 69) / 12) * time);
}

function chime(note: number): Voice {
  return (time) => {
    const strike = Math.min(1, time / 0.006);
    const overtone = 0.3 * tone(note + 12, time) * Math.exp(-6 * time);
    return 0.07 * strike * Math.exp(-2.8 * time) * (tone(note, time) + overtone);
  };
}

function swell(note: number, seconds: number): Voice {
  return (time) => 0.022 * Math.sin((Math.PI * time) / seconds) ** 2 * tone(note, time);
}

function chuff(random: Random, level: number): Voice {
  let hiss = 0;
  return (time) => {
    // Smoothing takes the edge off white noise, and leaves a breath of steam.
    hiss += 0.18 * (random.around(1) - hiss);
    return level * hiss * Math.min(1, time / 0.015) * Math.exp(-20 * time);
  };
}

/** A music box over a distant engine. Tails wrap round to the start, so that it loops. */
export function soundtrack(keynote: number, seconds: number): Float32Array {
  const random = new Random(keynote);
  const samples = new Float32Array(seconds * SAMPLE_RATE);
  const play = (voice: Voice, start: number, length: number): void => {
    for (let index = 0; index < length * SAMPLE_RATE; index++) {
      const position = (Math.round(start * SAMPLE_RATE) + index) % samples.length;
      samples[position] = (samples[position] ?? 0) + voice(index / SAMPLE_RATE);
    }
  };

  const bar = seconds / CHORDS.length;
  for (const [index, chord] of CHORDS.entries()) {
    for (const step of chord) play(swell(keynote + step, bar * 1.4), index * bar, bar * 1.4);
    for (let beat = 0; beat < Math.round(bar / BEAT_SECONDS); beat++) {
      const start = index * bar + beat * BEAT_SECONDS;
      play(chuff(random, beat % 2 ? 0.04 : 0.07), start, BEAT_SECONDS);
      if (beat % 3 === 0 || random.chance(0.7))
        play(chime(keynote + 12 + random.pick(chord)), start, 2.5);
    }
  }
  return samples;
}
