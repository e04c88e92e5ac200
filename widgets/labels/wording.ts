import type { Labels, LabelValues } from './catalogue.ts';
import { createTranslate, type Translate } from './translate.ts';

/** A countdown says something new each second. */
const MOST_REMEMBERED = 500;

type Say = (text: string, values?: LabelValues) => string;

interface Saying {
  text: string;
  values?: LabelValues;
  words: string;
}

/**
 * Gives a widget's `t` for each new set of labels. A widget redraws when that is another function,
 * so it stays the same while all that it has said would still read the same. Comparing the labels
 * themselves would not do: a framework makes their functions anew on every render.
 */
export function followWording(): (labels: Labels, locale: string | undefined) => Translate {
  const said = new Map<string, Saying>();
  let latest = createTranslate();
  let t: Translate | undefined;

  function say(text: string, values?: LabelValues): string {
    const words = latest(text, values);
    said.set(text + JSON.stringify(values), { text, values, words });
    if (said.size > MOST_REMEMBERED) said.delete(said.keys().next().value as string);
    return words;
  }

  const readsTheSame = ({ text, values, words }: Saying): boolean => latest(text, values) === words;

  return (labels, locale) => {
    latest = createTranslate(labels, locale);
    const kept = t?.locale === locale && [...said.values()].every(readsTheSame) ? t : undefined;
    if (!kept) said.clear();
    const sayAnew: Say = (text, values) => say(text, values);
    t = Object.assign(kept ?? sayAnew, { labels, locale });
    return t;
  };
}
