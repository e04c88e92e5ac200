import { isDeepStrictEqual } from 'node:util';
import type { ValidInput } from '../../sdk/contract/index.ts';
import type { Actor } from '../../sdk/model/accounts/access.ts';
import { ALL_STORIES } from '../../sdk/model/documents/collections.ts';
import { toStoredFields } from '../../sdk/model/documents/document.ts';
import { StorylensError } from '../../sdk/model/errors/error.ts';
import { msg } from '../../sdk/model/messages/message.ts';
import { withSlidePoster } from '../../sdk/model/stories/slide-poster.ts';
import { editableFieldsOf, mediaOf, type Story } from '../../sdk/model/stories/story.ts';
import { assertOnHost } from '../accounts/caller.ts';
import type { DocumentReader } from '../ports/documents.ts';

/**
 * The id of the story that an edit names, if it names one. In a transaction, the query also keeps
 * two imports at once from each making it.
 */
export async function namedStoryId(
  reader: DocumentReader,
  { storyId, externalId }: ValidInput<'saveStory'>,
  actor: Actor,
): Promise<string | undefined> {
  if (!externalId) return storyId;
  // A partner's page sees only its own stories, and would learn of the others.
  assertOnHost(actor);

  const { items } = await reader.query({
    from: ALL_STORIES,
    where: [
      ['userId', '==', actor.ownerId],
      ['externalId', '==', externalId],
    ],
    limit: 1,
  });
  const holderId = items[0]?.id;
  if (storyId && holderId && holderId !== storyId) {
    throw new StorylensError(
      'already-exists',
      msg('error.story.externalIdTaken', 'Another story has that external id.'),
      { field: 'externalId' },
    );
  }
  return storyId ?? holderId;
}

export function changesNothing(stored: Story, edited: Story): boolean {
  return isDeepStrictEqual(comparable(stored), comparable(withSlidePoster(edited)));
}

/** With its files' results, since another file may have been uploaded to the same path. */
function comparable(story: Story): object {
  const { id, externalId } = story;
  const results = mediaOf(story).map(({ media }) => (media.state === 'ready' ? media : undefined));
  const content = { id, externalId, results, ...editableFieldsOf(story) };
  return toStoredFields(content);
}
