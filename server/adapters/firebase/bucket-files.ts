import { createReadStream, createWriteStream } from 'node:fs';
import { rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import type { Storage } from 'firebase-admin/storage';
import type { FileStore, PublicFile, PublicFiles } from '../../ports/files.ts';
import { scratchFoldersIn } from '../scratch-folder.ts';

export type Bucket = ReturnType<Storage['bucket']>;

/** Node has this hash built in. The library's default is computed in JavaScript. */
const CHECKED = { validation: 'md5' } as const;

/** The bucket stays private. Media are served through the host, as on the embedded back end. */
export function createBucketFiles(bucket: Bucket): FileStore {
  const withScratchFolder = scratchFoldersIn(tmpdir());

  return {
    withScratchFolder,

    async put(key, localFile) {
      const options = { ...CHECKED, resumable: false, contentType: 'auto' };
      await pipeline(createReadStream(localFile), bucket.file(key).createWriteStream(options));
      await rm(localFile);
    },

    withLocalFile: (key, use) =>
      withScratchFolder(async (scratch) => {
        const localFile = join(scratch, basename(key));
        try {
          await pipeline(bucket.file(key).createReadStream(CHECKED), createWriteStream(localFile));
        } catch (error) {
          if (!isMissing(error)) throw error;
          throw Object.assign(new Error(`There is no file ${key}.`), { code: 'ENOENT' });
        }
        return use(localFile);
      }),

    async remove(key) {
      const [found] = await bucket.getFiles({ prefix: key });
      const within = found.filter(({ name }) => name === key || name.startsWith(`${key}/`));
      await Promise.all(within.map((file) => file.delete({ ignoreNotFound: true })));
    },

    publicUrl: (key) => `/${key}`,
    keyAt: (publicUrl) => publicUrl.slice(1),
  };
}

export function publicFilesIn(bucket: Bucket): PublicFiles {
  return async (key) => {
    const file = bucket.file(key);
    try {
      const [{ size, contentType = 'application/octet-stream' }] = await file.getMetadata();
      const read: PublicFile['read'] = (range) =>
        file.createReadStream(range).on('error', markIfMissing);
      return { size: Number(size), contentType, read };
    } catch (error) {
      if (isMissing(error)) return undefined;
      throw error;
    }
  };
}

/** A file that is deleted between the two requests is not found, rather than a failure. */
function markIfMissing(error: Error): void {
  if (isMissing(error)) Object.assign(error, { statusCode: 404 });
}

function isMissing(error: unknown): boolean {
  return (error as { code?: unknown }).code === 404;
}
