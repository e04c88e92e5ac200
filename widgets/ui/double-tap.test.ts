import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

const read = (path: string) => readFileSync(path, 'utf8');
const roots = ['site', 'widgets']
  .flatMap((folder) => readdirSync(folder, { recursive: true }).map((path) => `${folder}/${path}`))
  .filter((path) => /(?<!\.test|view-root)\.tsx?$/.test(path))
  .filter((path) => /\bcreate(View)?Root\(/.test(read(path)));

test.each(roots)('what %s draws is guarded against double taps', (path) => {
  expect(read(path)).toContain('guardDoubleTaps(');
});
