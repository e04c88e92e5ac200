import { LABELS } from './english.ts';

export { LABELS };

export type Label = (typeof LABELS)[keyof typeof LABELS][number];

/** What fills a label's `{placeholders}`. */
export type LabelValues = Record<string, string | number>;

/** Replacements, by English text. The server's messages can be keys too. */
export type Labels = {
  [Text in Label | (string & {})]?: string | ((values: LabelValues) => string);
};
