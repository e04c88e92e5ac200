import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../setup/terminal.mjs';
import { elementNames } from './element-names.ts';
import { serverNames } from './server-names.ts';
import { typedNames } from './typed-names.ts';

export const RECORD_FILE = join(ROOT, 'public-surface.txt');

const HEADING = `# Every name that other people's code may rely on. Removing one breaks that code.
# "npm run update-surface" writes this file.`;

/** Every public name in the source, each as a line of the record. */
export async function currentSurface(): Promise<string[]> {
  const names = [...typedNames(), ...elementNames(), ...(await serverNames())];
  return [...new Set(names)].sort();
}

export function recordedSurface(): string[] {
  const lines = existsSync(RECORD_FILE) ? readFileSync(RECORD_FILE, 'utf8').split(/\r?\n/) : [];
  return lines.filter((line) => line && !line.startsWith('#'));
}

export function formatRecord(names: string[]): string {
  return `${HEADING}\n\n${names.join('\n')}\n`;
}

export function missingFrom(names: string[], wanted: string[]): string[] {
  const present = new Set(names);
  return wanted.filter((name) => !present.has(name));
}
