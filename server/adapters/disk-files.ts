import { mkdir, mkdtemp, open, rename, rm } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import type { FileStore } from '../ports/files.ts';

/** `scratch` must be on the same disk as `root`, so that a file arrives by one atomic rename. */
export function createDiskFiles(root: string, scratch: string): FileStore {
  return {
    async put(key, localFile) {
      const destination = join(root, key);
      await mkdir(dirname(destination), { recursive: true });
      await flush(localFile);
      await rename(localFile, destination);
      // Windows cannot flush a folder.
      if (process.platform !== 'win32') await flush(dirname(destination), 'r');
    },

    withLocalFile: (key, use) => use(join(root, key)),

    async withScratchFolder(use) {
      const folder = await mkdtemp(join(scratch, 'work-'));
      try {
        return await use(folder);
      } finally {
        await rm(folder, { recursive: true, force: true });
      }
    },

    remove: (key) => rm(join(root, key), { recursive: true, force: true }),

    publicUrl: (key) => `/${key}`,
    keyAt: (publicUrl) => publicUrl.slice(1),
  };
}

export async function flush(path: string, mode: 'r' | 'r+' = 'r+'): Promise<void> {
  const handle = await open(path, mode);
  try {
    await handle.sync();
  } finally {
    await handle.close();
  }
}
