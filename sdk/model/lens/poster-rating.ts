import { msg } from '../messages/message.ts';

/** What can make a poster hard to track, and what to do about it. */
export const FLAW_ADVICE = {
  plain: msg(
    'wizard.flaw.plain',
    'It has little detail. Add a photo, a drawing or large lettering.',
  ),
  faint: msg(
    'wizard.flaw.faint',
    'Its contrast is low. Make the light parts lighter and the dark parts darker.',
  ),
  repetitive: msg(
    'wizard.flaw.repetitive',
    'Its pattern repeats, so one part looks like another. Add something that appears only once.',
  ),
  uneven: msg(
    'wizard.flaw.uneven',
    'Its detail is all in one part. Spread some towards the edges and corners.',
  ),
  narrow: msg(
    'wizard.flaw.narrow',
    'It is long and narrow. A shape nearer to a sheet of paper is easier to follow.',
  ),
  small: msg(
    'wizard.flaw.small',
    'The picture is small. Use one that is at least 500 pixels across.',
  ),
};

export type PosterFlaw = keyof typeof FLAW_ADVICE;

export interface PosterRating {
  /** From 0 to 100, where more is better. */
  score: number;
  /** What holds the poster back, with the worst first. */
  flaws: PosterFlaw[];
}

export type PosterGrade = 'good' | 'fair' | 'poor';

export function gradeOf({ score, flaws }: PosterRating): PosterGrade {
  if (flaws.length === 0) return 'good';
  return score >= 35 ? 'fair' : 'poor';
}
