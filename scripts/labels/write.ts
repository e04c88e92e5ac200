import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { readLabels } from './read-labels.ts';

const FILE = 'widgets/labels/english.ts';

writeFileSync(
  FILE,
  `// Written by \`npm run labels\`, from the texts in the widgets' source.

/** Every text that a page can replace, by where it shows. */
export const LABELS = ${JSON.stringify(readLabels(), null, 2)} as const;
`,
);
execFileSync('biome', ['format', '--write', FILE], { shell: process.platform === 'win32' });
