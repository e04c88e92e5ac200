import { MEDIA } from '../../sdk/model/documents/collections.ts';
import type { Media } from '../../sdk/model/media/media.ts';
import type { Transaction } from '../ports/documents.ts';
import { removeIfUnused } from './unused-media.ts';

/** With a chat's id after it, it holds a picture that was sent there. */
export const CHAT_HOLDER = 'chat:';

// Both write the whole record, so a transaction calls one of them once for each upload.

/** Keeps an upload from being swept away for as long as `holder` has it. */
export function holdMedia(transaction: Transaction, media: Media, holder: string): void {
  transaction.set(MEDIA, { ...media, holders: [...new Set([...(media.holders ?? []), holder])] });
}

export function releaseMedia(transaction: Transaction, media: Media, holder: string): void {
  const holders = media.holders?.filter((other) => other !== holder);
  transaction.set(MEDIA, { ...media, holders });
  removeIfUnused(transaction, media.path);
}
