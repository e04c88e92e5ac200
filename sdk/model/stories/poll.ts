import { sumOf } from '../reports/sum.ts';
import type { SlideSticker } from './sticker.ts';

/** A quiz is a poll with a right answer. */
export type Poll = SlideSticker<'poll' | 'quiz'>;

export function isPoll(sticker: SlideSticker): sticker is Poll {
  return sticker.kind === 'poll' || sticker.kind === 'quiz';
}

/** What was asked. Answers count together only where this is the same. */
export function ballotOf({
  id,
  question,
  options,
}: Pick<Poll, 'id' | 'question' | 'options'>): string {
  return JSON.stringify([id, question, ...options]);
}

export interface PollResult extends Pick<Poll, 'kind' | 'question' | 'options'> {
  /** The id of the poll's sticker. */
  stickerId: string;
  /** A quiz's right option. */
  answer?: number;
  /** How many chose each option. */
  counts: number[];
}

/** Whole percentages that add up to 100: the largest remainders are rounded up. */
export function sharesOf(counts: number[]): number[] {
  const total = sumOf(counts);
  if (total === 0) return counts;

  const shares = counts.map((count) => {
    const exact = (100 * count) / total;
    return { whole: Math.floor(exact), remainder: exact % 1 };
  });
  const spare = 100 - sumOf(shares.map(({ whole }) => whole));
  const roundedUp = shares
    .toSorted((one, other) => other.remainder - one.remainder)
    .slice(0, spare);
  return shares.map((share) => share.whole + Number(roundedUp.includes(share)));
}
