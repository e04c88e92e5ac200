import { createHash } from 'node:crypto';
import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { DESCRIPTION_FILE } from '../../server/reference/contract-description.ts';
import { ROOT } from '../setup/terminal.mjs';

const SOURCES = ['sdk/contract', 'sdk/model', 'scripts/reference'];

/** Whether it was written from the contract and the model as they are now. */
export function isDescriptionCurrent(): boolean {
  if (!existsSync(DESCRIPTION_FILE)) return false;
  return readFileSync(DESCRIPTION_FILE, 'utf8').includes(fingerprintSources());
}

/** The tests of the reference call it too, because they run from source. */
export async function writeDescription(): Promise<void> {
  if (isDescriptionCurrent()) return;

  const fingerprint = fingerprintSources();
  const { describeContract } = await import('./describe-contract.ts');
  // Whole or not at all, as another test process may be reading it.
  const draft = `${DESCRIPTION_FILE}.${process.pid}`;
  mkdirSync(dirname(draft), { recursive: true });
  writeFileSync(draft, JSON.stringify({ fingerprint, ...describeContract() }));
  renameSync(draft, DESCRIPTION_FILE);
}

function fingerprintSources(): string {
  const hash = createHash('sha256');
  for (const folder of SOURCES.map((source) => join(ROOT, source))) {
    const names = readdirSync(folder, { recursive: true, encoding: 'utf8' }).sort();
    for (const name of names.filter((file) => /(?<!\.test)\.ts$/.test(file))) {
      hash.update(readFileSync(join(folder, name)));
    }
  }
  return hash.digest('hex');
}
