import type { Actor } from '../../sdk/model/accounts/access.ts';
import { ACCESS } from '../../sdk/model/accounts/audience.ts';
import { StorylensError } from '../../sdk/model/errors/error.ts';
import { msg } from '../../sdk/model/messages/message.ts';
import type { Story } from '../../sdk/model/stories/story.ts';
import { STORY_CODE_LIMITS } from '../../sdk/model/stories/story-code.ts';
import { forAuthors } from '../accounts/actor.ts';
import { ownerOperation } from '../operations/operation.ts';
import { madeEarlier } from '../operations/saving.ts';
import type { DocumentReader } from '../ports/documents.ts';
import { readAll } from '../ports/drain.ts';
import { measurePoster } from '../print/picture-sources.ts';
import { findPoster } from '../print/story-poster.ts';
import { readStoryCodes } from '../promotions/trail/trail-code.ts';
import { readOwnStory } from '../stories/story-records.ts';
import { assertClaimable, CLAIMING, taken, unusedCode } from './claim-code.ts';
import {
  type CodeRecord,
  codeIfOf,
  codesOf,
  detached,
  presentCode,
  readOwnCode,
  relabelled,
  STORY_CODES,
} from './code-records.ts';

const NO_LONGER_HERE = msg(
  'error.storyCode.gone',
  'This code has been deleted, or moved to another story.',
);

export const setStoryCode = ownerOperation(
  'setStoryCode',
  forAuthors(ACCESS.setStoryCode),
  'editStories',
  async (input, context) => {
    const { documents, limiter, address, actor } = context;
    await limiter.spend(CLAIMING, address);

    return documents.transact(async (transaction) => {
      const story = await readOwnStory(transaction, input.storyId, actor);
      const { saveId } = input;
      const earlier = madeEarlier(await readAll(transaction, codesOf(story.id)), saveId);
      const id = input.code ?? earlier?.id ?? (await unusedCode(transaction));
      const known = await transaction.get(STORY_CODES, id);
      const isHere = known?.storyId === story.id;
      if (isHere && input.isNew && id !== earlier?.id)
        throw taken(msg('error.storyCode.repeated', 'This story has that code already.'));
      if (!isHere && input.isEdit) throw new StorylensError('not-found', NO_LONGER_HERE);
      const code = isHere ? known : await claim(transaction, id, known, story, actor, input.move);

      const labelled = relabelled(code, input.label);
      if (input.opens) labelled.opens = input.opens === 'lens' ? 'lens' : undefined;
      if (!known?.storyId) labelled.saveId = saveId;
      // The author typed another code after a try whose reply was lost.
      if (earlier && earlier.id !== id) transaction.set(STORY_CODES, detached(earlier));
      transaction.set(STORY_CODES, labelled);
      return presentCode(labelled);
    });
  },
);

async function claim(
  reader: DocumentReader,
  id: string,
  known: CodeRecord | undefined,
  { id: storyId, userId }: Story,
  actor: Actor,
  mayMove = false,
): Promise<CodeRecord> {
  const { requester } = actor;
  const holder = await assertClaimable(reader, known, userId, actor, mayMove);
  if ((await reader.count(codesOf(storyId))) >= STORY_CODE_LIMITS.perStory) {
    throw new StorylensError(
      'resource-exhausted',
      msg(
        'error.storyCode.tooMany',
        {
          plural: 'count',
          one: 'A story can have {count} code.',
          other: 'A story can have {count} codes.',
        },
        { count: STORY_CODE_LIMITS.perStory },
      ),
    );
  }
  // A code that moves still hangs in the same place.
  const label = holder && known ? known.label : '';
  const earlier = known && detached(known).earlier;
  return {
    id,
    storyId,
    userId,
    requester,
    label,
    earlier,
    trailId: known?.trailId,
    time: Date.now(),
  };
}

export const listStoryCodes = ownerOperation(
  'listStoryCodes',
  ACCESS.stories,
  'listStories',
  async ({ storyId }, context) => {
    const { documents, actor } = context;
    const story = await readOwnStory(documents, storyId, actor);
    const items = await readStoryCodes(documents, storyId);
    const poster = await findPoster(documents, story, context.locale);
    return poster ? { items, poster: await measurePoster(poster, context) } : { items };
  },
);

export const deleteStoryCode = ownerOperation(
  'deleteStoryCode',
  ACCESS.setStoryCode,
  'editStories',
  ({ code: id, storyId }, { documents, actor }) =>
    documents.transact(async (transaction) => {
      const story = storyId && (await readOwnStory(transaction, storyId, actor));
      const code = story
        ? await codeIfOf(transaction, story.id, id)
        : (await readOwnCode(transaction, id, actor)).code;
      if (code) transaction.set(STORY_CODES, detached(code));
      return {};
    }),
);
