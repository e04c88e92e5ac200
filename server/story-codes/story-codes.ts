import { ACCESS } from '../../sdk/model/audience.ts';
import { DAY_MS, HOUR_MS } from '../../sdk/model/durations.ts';
import { StorylensError } from '../../sdk/model/error.ts';
import { canSee } from '../../sdk/model/ownership.ts';
import type { Story } from '../../sdk/model/story.ts';
import {
  generateStoryCode,
  STORY_CODE_LIMITS,
  type StoryCode,
} from '../../sdk/model/story-code.ts';
import type { Caller } from '../accounts/caller.ts';
import { openOperation, operation } from '../operations/operation.ts';
import type { DocumentReader } from '../ports/documents.ts';
import { readAll } from '../ports/drain.ts';
import type { RateLimit } from '../ports/rate-limiter.ts';
import { findScene, findStory, readOwnStory } from '../stories/story-records.ts';
import { codesOf, noSuchCode, readOwnCode, STORY_CODES } from './code-records.ts';

/** A code is taken for good, so nobody may take them by the thousand. */
const SETTING: RateLimit = {
  name: 'story codes set',
  allowance: 300,
  windowMs: DAY_MS,
  refusal: 'Too many codes have been made from this network today. Please try again tomorrow.',
};

/** Codes are short, and open stories that are otherwise unlisted. */
const LOOKING_UP: RateLimit = {
  name: 'story codes looked up',
  allowance: 1000,
  windowMs: HOUR_MS,
  refusal: 'Too many codes have been tried from this network. Please try again later.',
};

export const setStoryCode = operation(
  'setStoryCode',
  ACCESS.setStoryCode,
  async (input, context) => {
    const { documents, limiter, address, caller } = context;
    await limiter.spend(SETTING, address);

    return documents.transact(async (transaction) => {
      const story = await readOwnStory(transaction, input.storyId, caller);
      const id = input.code ?? (await unusedCode(transaction));
      const known = await transaction.get(STORY_CODES, id);
      const code =
        known?.storyId === story.id ? known : await claim(transaction, id, known, story, caller);

      const labelled = { ...code, label: input.label ?? code.label };
      transaction.set(STORY_CODES, labelled);
      return labelled;
    });
  },
);

async function unusedCode(reader: DocumentReader): Promise<string> {
  const code = generateStoryCode();
  return (await reader.get(STORY_CODES, code)) ? unusedCode(reader) : code;
}

async function claim(
  reader: DocumentReader,
  id: string,
  known: StoryCode | undefined,
  { id: storyId, userId }: Story,
  { requester }: Caller,
): Promise<StoryCode> {
  if (known) {
    const isInUse = known.storyId !== '' && (await findStory(reader, known.storyId)) !== undefined;
    if (isInUse || !canSee({ userId, requester }, known)) {
      throw new StorylensError('already-exists', 'That code is taken. Choose another.', {
        field: 'code',
      });
    }
  }
  if ((await reader.count(codesOf(storyId))) >= STORY_CODE_LIMITS.perStory) {
    throw new StorylensError(
      'resource-exhausted',
      `A story can have ${STORY_CODE_LIMITS.perStory} codes.`,
    );
  }
  return { id, storyId, userId, requester, label: '', time: Date.now() };
}

export const listStoryCodes = operation(
  'listStoryCodes',
  ACCESS.stories,
  async ({ storyId }, { documents, caller }) => {
    await readOwnStory(documents, storyId, caller);
    return { items: await readAll(documents, codesOf(storyId)) };
  },
);

export const deleteStoryCode = operation(
  'deleteStoryCode',
  ACCESS.setStoryCode,
  (input, { documents, caller }) =>
    documents.transact(async (transaction) => {
      const { code } = await readOwnCode(transaction, input.code, caller);
      transaction.set(STORY_CODES, { ...code, storyId: '' });
      return {};
    }),
);

export const findStoryCode = openOperation('findStoryCode', async ({ code }, context) => {
  await context.limiter.spend(LOOKING_UP, context.address);
  const storyId = (await context.documents.get(STORY_CODES, code))?.storyId;
  if (!storyId || !(await findScene(context.documents, storyId))) throw noSuchCode();
  return { storyId, code };
});
