import { ACCESS } from '../../sdk/model/accounts/audience.ts';
import { StorylensError } from '../../sdk/model/errors/error.ts';
import { msg } from '../../sdk/model/messages/message.ts';
import { promotionPath } from '../../sdk/model/promotions/promotion-paths.ts';
import {
  type ShortLink,
  STORY_CODE_LIMITS,
  storyCodePath,
} from '../../sdk/model/stories/story-code.ts';
import { worldPath } from '../../sdk/model/stories/world.ts';
import { notAnAuthor } from '../accounts/actor.ts';
import { readCreator } from '../directory/worlds.ts';
import { type ActorContext, ownerOperation } from '../operations/operation.ts';
import { readAll } from '../ports/drain.ts';
import { readOwnPromotion } from '../promotions/promotion-records.ts';
import { assertClaimable, CLAIMING, unusedCode } from './claim-code.ts';
import { codesOfPage, detached, STORY_CODES } from './code-records.ts';

interface Wish {
  code?: string;
  move?: boolean;
}

export const setPromotionLink = ownerOperation(
  'setPromotionLink',
  ACCESS.account,
  'editPromotions',
  async ({ promotionId, ...wish }, context) => {
    const { userId } = await readOwnPromotion(context.documents, promotionId, context.actor);
    return linkTo(promotionPath(promotionId), userId, wish, context);
  },
);

export const setWorldLink = ownerOperation(
  'setWorldLink',
  ACCESS.account,
  'editStories',
  async (wish, context) => {
    const { id } = await readCreator(context.documents, context.actor.ownerId);
    return linkTo(worldPath(id), id, wish, context);
  },
);

/** A page's link is its newest code. The earlier ones may be in print, and go on working. */
async function linkTo(
  pagePath: string,
  userId: string,
  { code: wanted, move }: Wish,
  { documents, limiter, address, actor, host, policy }: ActorContext,
): Promise<ShortLink> {
  const linkOf = (code: string): ShortLink => ({ code, url: host + storyCodePath(code) });
  const present = (await readAll(documents, codesOfPage(pagePath))).at(-1);
  if (present && (wanted ?? present.id) === present.id) return linkOf(present.id);

  // Checked here, so that a link which is in print can still be looked up.
  if (!actor.mayAuthor) throw notAnAuthor(policy);
  await limiter.spend(CLAIMING, address);
  return documents.transact(async (transaction) => {
    const codes = await readAll(transaction, codesOfPage(pagePath));
    const newest = codes.at(-1);
    const id = wanted ?? newest?.id ?? (await unusedCode(transaction));
    const known = await transaction.get(STORY_CODES, id);
    if (known?.pagePath !== pagePath) {
      await assertClaimable(transaction, known, userId, actor, move);
      if (codes.length >= STORY_CODE_LIMITS.perStory) throw tooManyLinks();
    }

    const earlier = known && detached(known).earlier;
    const time = Math.max(Date.now(), (newest?.time ?? 0) + 1);
    transaction.set(STORY_CODES, { id, userId, storyId: '', label: '', pagePath, earlier, time });
    return linkOf(id);
  });
}

function tooManyLinks(): StorylensError {
  return new StorylensError(
    'resource-exhausted',
    msg(
      'error.storyCode.tooManyLinks',
      {
        plural: 'count',
        one: 'A page can have {count} short link.',
        other: 'A page can have {count} short links.',
      },
      { count: STORY_CODE_LIMITS.perStory },
    ),
  );
}
