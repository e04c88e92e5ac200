import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';

// Asking for the package by name finds it from the source and from the built bundle alike.
const ROOT = dirname(createRequire(import.meta.url).resolve('storylens/package.json'));

export function packageFile(...segments: string[]): string {
  return join(ROOT, ...segments);
}
