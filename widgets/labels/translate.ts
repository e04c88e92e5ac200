import type { Labels, LabelValues } from './catalogue.ts';

export interface Translate {
  /** The page's wording for an English text, with its `{placeholders}` filled. */
  (text: string, values?: LabelValues): string;
  readonly labels: Labels;
  /** For dates. */
  readonly locale?: string;
}

export function createTranslate(labels: Labels = {}, locale?: string): Translate {
  function translate(text: string, values: LabelValues = {}): string {
    const label = labels[text];
    if (typeof label === 'function') return `${label(values)}`;
    const wording = typeof label === 'string' ? label : text;
    return wording.replace(/{(\w+)}/g, (placeholder, name) => `${values[name] ?? placeholder}`);
  }
  return Object.assign(translate, { labels, locale });
}
