import { countBits } from './descriptor.ts';
import type { FrameFeature } from './frame-features.ts';
import type { Landmark } from './landmarks.ts';

export interface Match {
  feature: FrameFeature;
  landmark: Landmark;
  /** In bits. */
  difference: number;
}

/** Finds the landmark that each feature most resembles. */
export type Matcher = (features: FrameFeature[]) => Match[];

const MOST_DIFFERENCE = 30;
/** A quarter of a descriptor is enough to rule out nearly all. */
const MOST_IN_FIRST_WORD = 8;

export function createMatcher(landmarks: Landmark[]): Matcher {
  const shelve = (bright: boolean): { members: Landmark[]; words: Int32Array } => {
    const members = landmarks.filter((landmark) => landmark.bright === bright);
    return { members, words: Int32Array.from(members.flatMap(({ descriptor }) => descriptor)) };
  };
  const [dark, bright] = [shelve(false), shelve(true)];

  return (features) => {
    const matches: Match[] = [];
    for (const feature of features) {
      const { members, words } = feature.bright ? bright : dark;
      const match = nearest(feature, members, words);
      if (match) matches.push(match);
    }
    return matches;
  };
}

function nearest(feature: FrameFeature, members: Landmark[], words: Int32Array): Match | undefined {
  const { descriptor } = feature;
  // As integers, so that the loop converts nothing.
  const a = descriptor[0] | 0;
  const b = descriptor[1] | 0;
  const c = descriptor[2] | 0;
  const d = descriptor[3] | 0;
  let difference = MOST_DIFFERENCE + 1;
  let best = -1;
  for (let at = 0; at < words.length; at += 4) {
    const first = countBits(a ^ (words[at] ?? 0));
    if (first > MOST_IN_FIRST_WORD) continue;
    const whole =
      first +
      countBits(b ^ (words[at + 1] ?? 0)) +
      countBits(c ^ (words[at + 2] ?? 0)) +
      countBits(d ^ (words[at + 3] ?? 0));
    if (whole < difference) {
      difference = whole;
      best = at;
    }
  }
  const landmark = best < 0 ? undefined : members[best / 4];
  return landmark && { feature, landmark, difference };
}
