import { createHash } from 'node:crypto';
import { MEDIA } from '../../sdk/model/collections.ts';
import { StorylensError } from '../../sdk/model/error.ts';
import type { Media } from '../../sdk/model/media.ts';
import { parseUploadPath } from '../../sdk/model/upload-path.ts';
import type { DocumentReader, Index } from '../ports/documents.ts';

export const MEDIA_INDEXES: Index[] = [{ collection: 'media', equal: ['userId', 'path'] }];

/** Derived from the path, so that a record is found without a query. */
export function mediaId(path: string): string {
  return createHash('sha256').update(path).digest('hex').slice(0, 32);
}

/** Where the file is kept as it was sent. No part of the key comes from the client. */
export function originalKey({ generation }: Pick<Media, 'generation'>): string {
  return `originals/${generation}`;
}

export async function getOwnMedia(
  reader: DocumentReader,
  path: string,
  userId: string,
): Promise<Media> {
  const media = await reader.get(MEDIA, mediaId(path));
  if (media?.userId === userId) return media;

  // The same answer whether or not somebody else's file exists.
  if (parseUploadPath(path)?.userId !== userId) {
    throw new StorylensError('permission-denied', 'That file belongs to somebody else.');
  }
  throw new StorylensError('not-found', 'That file has not been uploaded.');
}
