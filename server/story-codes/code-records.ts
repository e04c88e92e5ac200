import type { Collection } from '../../sdk/model/document.ts';
import { StorylensError } from '../../sdk/model/error.ts';
import type { Story } from '../../sdk/model/story.ts';
import type { StoryCode } from '../../sdk/model/story-code.ts';
import type { Belongings } from '../accounts/belongings.ts';
import type { Caller } from '../accounts/caller.ts';
import type { DocumentReader, Index } from '../ports/documents.ts';
import { drain, readAll, type Selection } from '../ports/drain.ts';
import { findStory, mayEdit } from '../stories/story-records.ts';

/**
 * A code's record is never removed: posters stay on walls, and must not come to open a stranger's
 * story. One that was deleted has no `storyId`, and once its owner has gone, no `userId`.
 */
export const STORY_CODES: Collection<StoryCode> = {
  path: 'code',
  defaults: { storyId: '', userId: '', label: '' },
};

export const STORY_CODE_INDEXES: Index[] = [
  { collection: 'code', equal: ['storyId'], orderBy: ['time', 'asc'] },
  { collection: 'code', equal: ['userId'] },
];

export function codesOf(storyId: string): Selection<StoryCode> {
  return { from: STORY_CODES, where: [['storyId', '==', storyId]], orderBy: ['time', 'asc'] };
}

function codesOwnedBy(userId: string): Selection<StoryCode> {
  return { from: STORY_CODES, where: [['userId', '==', userId]] };
}

/** A viewer's word on which code led them to a story, if it can be true. */
export async function codeIfOf(
  reader: DocumentReader,
  storyId: string,
  code?: string,
): Promise<string | undefined> {
  const printed = code ? await reader.get(STORY_CODES, code) : undefined;
  return printed?.storyId === storyId ? code : undefined;
}

export function noSuchCode(): StorylensError {
  return new StorylensError('not-found', 'No story has that code. Check it against the poster.');
}

export async function readOwnCode(
  reader: DocumentReader,
  id: string,
  caller: Caller,
): Promise<{ code: StoryCode; story: Story }> {
  const code = await reader.get(STORY_CODES, id);
  const story = code?.storyId ? await findStory(reader, code.storyId) : undefined;
  if (!code || !mayEdit(caller, story)) throw noSuchCode();
  return { code, story };
}

export const storyCodeBelongings: Belongings = {
  name: 'storyCodes',
  permission: 'stories',

  handOver: (guestId, userId, { documents }) =>
    drain(documents, codesOwnedBy(guestId), async (transaction, codes) => {
      for (const code of codes) transaction.set(STORY_CODES, { ...code, userId });
    }),

  erase: (userId, { documents }) =>
    drain(documents, codesOwnedBy(userId), async (transaction, codes) => {
      for (const { id, time } of codes) {
        transaction.set(STORY_CODES, { id, time, storyId: '', userId: '', label: '' });
      }
    }),

  export: (userId, { documents }) => readAll(documents, codesOwnedBy(userId)),
};
