import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

export function makeTemporaryFolder() {
  const path = mkdtempSync(join(tmpdir(), 'storylens-test-'));
  return { path, remove: () => rmSync(path, { recursive: true, force: true }) };
}
