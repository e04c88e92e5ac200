import { readdir } from 'node:fs/promises';
import { join } from 'node:path';

/** What is left of a name whatever its case, its Unicode form and its kind of slash. */
export function fold(name) {
  return name.normalize().toLowerCase().replaceAll('\\', '/');
}

/** Finds a file as Windows or a Mac would, and only within the folder. */
export async function findFile(folder, name) {
  let path = folder;
  for (const part of name.split(/[\\/]/).filter((part) => part !== '.')) {
    const entries = await readdir(path).catch(() => []);
    const matches = entries.includes(part)
      ? [part]
      : entries.filter((entry) => fold(entry) === fold(part));
    if (matches.length === 0) throw new Error(`There is no file "${name}" in ${folder}.`);
    if (matches.length > 1) throw new Error(`"${name}" could be ${matches.join(' or ')}.`);
    path = join(path, matches[0]);
  }
  return path;
}
