import type { ArgTypes } from '@storybook/react-vite';
import { ARTWORKS, type Artwork } from '../fixtures/artwork.ts';
import type { Words } from '../fixtures/words.ts';

export type ContentArgs = Partial<Words> & { artwork?: Artwork };

const CONTENT = { category: 'Sample content' };
const ELEMENT = { category: 'Element' };

/** Controls for the fixtures' artwork, and for those of their words that a widget shows. */
export function contentControls(...words: (keyof Words)[]): {
  args: ContentArgs;
  argTypes: Partial<ArgTypes>;
} {
  const text = { control: 'text', table: CONTENT } as const;
  return {
    args: { artwork: 'aurora-sleeper', ...Object.fromEntries(words.map((name) => [name, ''])) },
    argTypes: {
      artwork: { control: 'select', options: ARTWORKS, table: CONTENT },
      ...Object.fromEntries(words.map((name) => [name, text])),
      labels: { control: 'object', table: ELEMENT },
      locale: { control: 'text', table: ELEMENT },
    },
  };
}

export const FLAG_CONTROL: ArgTypes[string] = { control: 'boolean', table: ELEMENT };

export function choiceControl(options: readonly string[]): ArgTypes[string] {
  return { control: 'select', options, table: ELEMENT };
}
