import type { ReactNode } from 'react';

/** The value for a placeholder that `withMarkup` is to fill. */
export const MARKUP = '\uFFFC';

/** Puts an element into a sentence, wherever its translation wants it. */
export function withMarkup(sentence: string, markup: ReactNode): ReactNode {
  const [before, ...after] = sentence.split(MARKUP);
  return (
    <>
      {before}
      {after.length > 0 && markup}
      {after}
    </>
  );
}
