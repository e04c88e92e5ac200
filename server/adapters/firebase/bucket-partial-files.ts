import { stat } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { sumOf } from '../../../sdk/model/reports/sum.ts';
import type { ByteRange, FileStore, PartialFiles } from '../../ports/files.ts';
import { type Bucket, IN_ONE_REQUEST, readRanges } from './bucket-files.ts';
import { compose } from './compose.ts';

/** A reader of the whole mostly wants only its start. */
const BLOCK_BYTES = 1024 * 1024;

/** Under an upload's key, so that it goes with the pieces. */
const SPARE_FOLDER = 'joined';

interface Piece {
  key: string;
  offset: number;
  /** How many of its bytes count. */
  size: number;
  storedSize: number;
}

/** Each piece is an object named by its offset, so that any instance can take the next. */
export function createBucketPartialFiles(bucket: Bucket, files: FileStore): PartialFiles {
  /** In order. A piece that was partly sent again counts up to where the next begins. */
  async function piecesOf(key: string): Promise<Piece[]> {
    const [found] = await bucket.getFiles({ prefix: `${key}/` });
    const pieces = found
      .filter(({ name }) => !name.startsWith(`${key}/${SPARE_FOLDER}/`))
      .map(({ name, metadata }) => ({
        key: name,
        offset: Number(basename(name)),
        storedSize: Number(metadata.size),
      }))
      .sort((one, other) => one.offset - other.offset);

    return pieces.map((piece, index) => {
      const nextOffset = pieces[index + 1]?.offset ?? Number.POSITIVE_INFINITY;
      return { ...piece, size: Math.min(piece.storedSize, nextOffset - piece.offset) };
    });
  }

  /** Storage joins only whole objects. */
  async function trim({ key, size, storedSize }: Piece): Promise<void> {
    if (size === storedSize) return;
    const [bytes] = await bucket.file(key).download({ start: 0, end: size - 1 });
    await bucket.file(key).save(bytes, { ...IN_ONE_REQUEST });
  }

  return {
    sizeOf: async (key) => sizeOf(await piecesOf(key)),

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

    async whole(key) {
      const pieces = await piecesOf(key);
      return {
        size: sizeOf(pieces),
        read: () => readRanges(bucket, blocksOf(pieces)),
        async moveTo(destination) {
          for (const piece of pieces) await trim(piece);
          const sources = pieces.map((piece) => piece.key);
          await compose(bucket, sources, destination, `${key}/${SPARE_FOLDER}`);
        },
      };
    },
  };
}

function sizeOf(pieces: Piece[]): number {
  return sumOf(pieces.map(({ size }) => size));
}

function* blocksOf(pieces: Piece[]): Iterable<ByteRange & { key: string }> {
  for (const { key, size } of pieces) {
    for (let start = 0; start < size; start += BLOCK_BYTES)
      yield { key, start, end: Math.min(start + BLOCK_BYTES, size) - 1 };
  }
}
