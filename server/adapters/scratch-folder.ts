import { mkdtemp, rm } from 'node:fs/promises';
import { join } from 'node:path';
import type { FileStore } from '../ports/files.ts';

export function scratchFoldersIn(parent: string): FileStore['withScratchFolder'] {
  return async (use) => {
    const folder = await mkdtemp(join(parent, 'storylens-work-'));
    try {
      return await use(folder);
    } finally {
      await rm(folder, { recursive: true, force: true });
    }
  };
}
