import { type Actor, may } from '../../sdk/model/accounts/access.ts';
import { MEDIA } from '../../sdk/model/documents/collections.ts';
import type { Media } from '../../sdk/model/media/media.ts';
import type { Transaction } from '../ports/documents.ts';
import { removeIfUnused } from './unused-media.ts';

/** With a chat's id after it, it holds a picture that was sent there. */
export const CHAT_HOLDER = 'chat:';

export const KIT_HOLDER = 'kit';

/** A kit's next save would draw its logo from the new file, so replacing that edits the kit. */
export function mayReplaceUpload(actor: Actor, earlier: Media): boolean {
  const action = earlier.holders?.includes(KIT_HOLDER) ? 'editKit' : actor.action;
  return may({ ...actor, action }, earlier);
}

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
