import type { StoryContext } from '@storybook/react-vite';
import { type TextCase, WORDS, type Words } from '../fixtures/words.ts';

/** For a story's `globals`. The toolbar does the same to any other story. */
export const IN_LONG_TEXT = { text: 'long' };
export const RIGHT_TO_LEFT = { text: 'rtl' };

/** The toolbar's words. A control that is named after one replaces it, unless it is empty. */
export function wordsOf({
  globals,
  args,
}: Pick<StoryContext, 'globals'> & { args: object }): Words {
  const words = WORDS[globals.text as TextCase];
  const typed = Object.entries(args).filter(([name, value]) => name in words && value);
  return { ...words, ...Object.fromEntries(typed) };
}
