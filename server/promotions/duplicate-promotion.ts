import { ACCESS } from '../../sdk/model/accounts/audience.ts';
import { generateId } from '../../sdk/model/documents/ids.ts';
import { msg } from '../../sdk/model/messages/message.ts';
import { PROMOTION_LIMITS, type Promotion } from '../../sdk/model/promotions/promotion.ts';
import { DAY_MS, HOUR_MS } from '../../sdk/model/time/durations.ts';
import { endOfDay } from '../../sdk/model/time/zoned-time.ts';
import { forAuthors } from '../accounts/actor.ts';
import { translatorFor } from '../messages/translator.ts';
import { ownerOperation } from '../operations/operation.ts';
import { nextRevision } from '../operations/saving.ts';
import type { RateLimit } from '../ports/rate-limiter.ts';
import { beginNew, finishEditing, idOfNewPromotion } from './editing.ts';
import { withPublicPicture } from './pictures.ts';
import { findPromotion, readOwnPromotion, readPrizes } from './promotion-records.ts';
import { planStock, scheduled, writeStock } from './stock.ts';

const DAYS_FOR_A_RERUN = 30;

/** One small request has the server write a whole promotion's stock. */
const COPIES: RateLimit = {
  name: 'promotions duplicated',
  allowance: 20,
  windowMs: HOUR_MS,
  refusal: msg(
    'error.limit.duplicates',
    'You have made many copies in a short time. Please try again later.',
  ),
};

export const duplicatePromotion = ownerOperation(
  'duplicatePromotion',
  forAuthors(ACCESS.account),
  'editPromotions',
  async ({ promotionId, saveId }, { documents, limiter, actor, host }) => {
    await limiter.spend(COPIES, actor.ownerId);
    const copy = await documents.transact(async (transaction) => {
      const original = await readOwnPromotion(transaction, promotionId, actor);
      const id = await idOfNewPromotion(transaction, actor, saveId, promotionId);
      const earlier = await findPromotion(transaction, id);
      if (earlier) return earlier;

      const blank = await beginNew(transaction, actor, host, id);
      const { create, rulesVersion, notes } = blank.promotion;
      const promotion: Promotion = {
        ...original,
        ...periodAfter(original),
        ...nextRevision(undefined, {}),
        id,
        create,
        rulesVersion,
        notes,
        host,
        name: nameOfCopy(original),
        disabled: true,
        stage: undefined,
      };
      const prizes = (await readPrizes(transaction, promotionId)).map((prize) =>
        scheduled({ ...prize, ...nextRevision(undefined, {}), id: generateId() }, promotion, 'end'),
      );
      const stocks = await Promise.all(
        prizes.map((prize) => planStock(transaction, { ...blank, promotion }, prize)),
      );

      const written = await finishEditing(transaction, blank, { promotion, prizes });
      for (const stock of stocks) writeStock(transaction, stock);
      return written;
    });
    return withPublicPicture(copy, host);
  },
);

/** A long name is cut, so that the words around it fit. */
function nameOfCopy(original: Promotion): string {
  const t = translatorFor();
  const asCopy = (name: string): string => t('print.standIn.copy', '{name} (copy)', { name });
  return asCopy(original.name.slice(0, PROMOTION_LIMITS.nameLength - asCopy('').length));
}

/** The copy of one that is over, or nearly, needs time to run in. */
function periodAfter({ start, end, timeZone }: Promotion): Pick<Promotion, 'start' | 'end'> {
  const now = Date.now();
  if (end === 0 || end > now + DAY_MS) return { start, end };
  return { start: 0, end: endOfDay(now, timeZone, DAYS_FOR_A_RERUN) };
}
