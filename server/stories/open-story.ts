import type { ValidInput } from '../../sdk/contract/index.ts';
import { may } from '../../sdk/model/accounts/access.ts';
import { parseScopedId } from '../../sdk/model/documents/ids.ts';
import { isStale } from '../../sdk/model/documents/revision.ts';
import { StorylensError } from '../../sdk/model/errors/error.ts';
import type { Message } from '../../sdk/model/messages/message.ts';
import { msg } from '../../sdk/model/messages/message.ts';
import { NO_CONTENT, STORY_DEFAULTS, type Story } from '../../sdk/model/stories/story.ts';
import { readClaims } from '../accounts/users.ts';
import { hasMoved } from '../brands/move/move-records.ts';
import type { ActorContext } from '../operations/operation.ts';
import type { DocumentReader } from '../ports/documents.ts';
import { changedElsewhere, findStory, noSuchStory, storiesOwnedBy } from './story-records.ts';

/** The story that an edit applies to: the stored one, or a blank one. */
export async function storyToEdit(
  reader: DocumentReader,
  storyId: string,
  { revision, editorId }: ValidInput<'saveStory'>,
  context: ActorContext,
): Promise<Story> {
  const { actor } = context;
  const story = await findStory(reader, storyId);
  if (!story && !revision) return newStory(reader, storyId, context);
  if (!may(actor, story)) throw noSuchStory(storyId);

  if (
    isStale({ revision, saveId: editorId }, { revision: story.revision, saveId: story.editorId })
  ) {
    throw changedElsewhere();
  }
  return story;
}

/** The prefix of its id says whom it is for: the actor's owner, or for a manager, any creator. */
async function newStory(
  reader: DocumentReader,
  id: string,
  { actor, policy }: ActorContext,
): Promise<Story> {
  const ownerId = parseScopedId(id)?.prefix ?? '';
  const isOwn = ownerId === actor.ownerId;
  const now = Date.now();
  const story: Story = {
    ...STORY_DEFAULTS,
    ...NO_CONTENT,
    id,
    userId: ownerId,
    requester: actor.requester,
    managerId: isOwn ? undefined : actor.personId,
    create: now,
    time: now,
    published: false,
    revision: 0,
  };
  if (!may(actor, story) || (await hasMoved(reader, id))) throw noSuchStory(id);
  if (!isOwn && (await readClaims(reader, ownerId)).creator !== 'approved') throw noSuchStory(id);

  const most = (isOwn ? actor.quota : policy.quotas.creator).stories;
  if ((await reader.count(storiesOwnedBy(ownerId))) >= most) {
    throw new StorylensError('resource-exhausted', tooManyStories(most, isOwn));
  }
  return story;
}

function tooManyStories(most: number, isOwn: boolean): Message {
  return isOwn
    ? msg(
        'error.story.tooManyOwn',
        {
          plural: 'most',
          one: 'You can keep {most} story. Delete it to make room for another.',
          other: 'You can keep {most} stories. Delete one to make room for another.',
        },
        { most },
      )
    : msg(
        'error.story.tooManyForCreator',
        {
          plural: 'most',
          one: 'A creator can keep {most} story. Delete it to make room for another.',
          other: 'A creator can keep {most} stories. Delete one to make room for another.',
        },
        { most },
      );
}
