import { createWriteStream } from 'node:fs';
import { stat, writeFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import type { FileStore, PartialFiles } from '../../ports/files.ts';
import type { Bucket } from './bucket-files.ts';

interface Piece {
  key: string;
  offset: number;
  size: number;
}

/** Each piece is an object named by its offset, so that any instance can take the next. */
export function createBucketPartialFiles(bucket: Bucket, files: FileStore): PartialFiles {
  /** In order. A piece that was partly sent again counts up to where the next begins. */
  async function piecesOf(key: string): Promise<Piece[]> {
    const [found] = await bucket.getFiles({ prefix: `${key}/` });
    const pieces = found
      .map(({ name, metadata }) => ({
        key: name,
        offset: Number(basename(name)),
        size: Number(metadata.size),
      }))
      .sort((one, other) => one.offset - other.offset);

    return pieces.map((piece, index) => {
      const nextOffset = pieces[index + 1]?.offset ?? Number.POSITIVE_INFINITY;
      return { ...piece, size: Math.min(piece.size, nextOffset - piece.offset) };
    });
  }

  return {
    sizeOf: async (key) => (await piecesOf(key)).reduce((sum, { size }) => sum + size, 0),

    async writeAt(key, offset, append) {
      const superseded = (await piecesOf(key)).filter((piece) => piece.offset >= offset);
      // The last first, so that an interruption leaves no gap.
      for (const piece of superseded.reverse())
        await bucket.file(piece.key).delete({ ignoreNotFound: true });

      await files.withScratchFolder(async (scratch) => {
        const localFile = join(scratch, 'piece');
        await append(localFile);
        if ((await stat(localFile)).size > 0) await files.put(`${key}/${offset}`, localFile);
      });
    },

    withWhole: (key, use) =>
      files.withScratchFolder(async (scratch) => {
        const localFile = join(scratch, 'whole');
        await writeFile(localFile, '');
        for (const piece of await piecesOf(key)) {
          await pipeline(
            bucket.file(piece.key).createReadStream({ start: 0, end: piece.size - 1 }),
            createWriteStream(localFile, { flags: 'a' }),
          );
        }
        return use(localFile);
      }),
  };
}
