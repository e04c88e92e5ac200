import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from './server-process.ts';

/** A page's fenced blocks, each named after where it stands. */
export function samplesIn(page: string) {
  const text = readFileSync(join(ROOT, page), 'utf8');
  return [...text.matchAll(/^```(\w+)\n(.*?)^```/gms)].map(({ 1: language, 2: code, index }) => ({
    name: `${page}-line-${text.slice(0, index).split('\n').length}`,
    language,
    code,
  }));
}

/** The scripts written inside a sample of HTML, as samples of their own. */
export function inlineScriptsOf({ name, language, code }) {
  if (language !== 'html') return [];
  return [...code.matchAll(/<script(?: type="module")?>(.*?)<\/script>/gs)].map(
    ([, script], index) => ({ name: `${name}-${index}`, language: 'js', code: script }),
  );
}
