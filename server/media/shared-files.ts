import { MEDIA } from '../../sdk/model/documents/collections.ts';
import { parseScopedId } from '../../sdk/model/documents/ids.ts';
import type { Media } from '../../sdk/model/media/media.ts';
import { isNamedByContent } from '../../sdk/model/uploads/content-name.ts';
import { USERS } from '../accounts/collections.ts';
import type { DocumentReader, DocumentStore, Transaction } from '../ports/documents.ts';
import { idFor } from '../secrets.ts';
import { findStory } from '../stories/story-records.ts';
import { paintedColourAt } from './paint-colour.ts';
import { removeIfUnused } from './unused-media.ts';

// A file has one owner. If another's things use it too, it has an `heirId`, and outlasts that owner.

/**
 * For a file that a brand has come to use. It becomes the brand's, unless the account that it came
 * from uses it too. Its path stays as it is.
 */
export function bringFile(
  documents: DocumentStore,
  path: string,
  { fromId, toId }: { fromId: string; toId: string },
): Promise<void> {
  return documents.transact(async (transaction) => {
    const media = await transaction.get(MEDIA, idFor(path));
    if (!media) return;
    const users = await ownersUsing(transaction, media);
    const isFree =
      media.userId === fromId && !users.includes(fromId) && !(await isPersonal(transaction, media));

    if (isFree || media.userId === toId) {
      const heirId = users.find((id) => id !== toId);
      transaction.set(MEDIA, { ...media, userId: toId, requester: undefined, heirId });
    } else transaction.set(MEDIA, { ...media, heirId: toId });
  });
}

/** For a shared file whose owner is being erased. If nobody is left to have it, it stays to be erased. */
export async function passToHeir(transaction: Transaction, media: Media): Promise<void> {
  const wanting = new Set([...(await ownersUsing(transaction, media)), media.heirId]);
  const candidates = [...wanting].filter((id) => id !== undefined && id !== media.userId);
  const found = await Promise.all(candidates.map((id) => transaction.get(USERS, `${id}`)));
  const [heir, next] = found.filter((user) => user !== undefined);
  if (!heir) return;
  transaction.set(MEDIA, { ...media, userId: heir.id, heirId: next?.id });
  removeIfUnused(transaction, media.path, 0);
}

/** The owners of the stories that have used a file, and of the promotions that hold it. */
async function ownersUsing(
  reader: DocumentReader,
  { storyIds, holders = [] }: Media,
): Promise<string[]> {
  const stories = await Promise.all(storyIds.map((id) => findStory(reader, id)));
  // A promotion holds a file by its id, which begins with its owner's.
  const promoters = holders.map((holder) => parseScopedId(holder)?.prefix);
  return [...stories.map((story) => story?.userId), ...promoters].filter((id) => id !== undefined);
}

/** A photo, a logo, a picture in a chat, or a file that its owner's next story will look for at its path. */
async function isPersonal(
  reader: DocumentReader,
  { path, userId, holders = [] }: Media,
): Promise<boolean> {
  if (paintedColourAt(path) || isNamedByContent(path)) return true;
  if (holders.some((holder) => !parseScopedId(holder))) return true;
  return (await reader.get(USERS, userId))?.photoPath === path;
}
