import { ACCESS } from '../../../sdk/model/accounts/audience.ts';
import { channelOf } from '../../../sdk/model/accounts/contact.ts';
import { StorylensError } from '../../../sdk/model/errors/error.ts';
import { msg } from '../../../sdk/model/messages/message.ts';
import { DAY_MS, MINUTE_MS } from '../../../sdk/model/time/durations.ts';
import { enqueue } from '../../jobs/job.ts';
import { ownerOperation } from '../../operations/operation.ts';
import type { RateLimit } from '../../ports/rate-limiter.ts';
import { readReceivedEntry, ticketFor, writeEntry } from '../entries/entry-records.ts';
import { GIFT_MESSAGE_JOBS } from './gift-message.ts';
import { findGift, giftCollection, stateOf, toGiftStatus } from './gift-records.ts';

/** So that a promotion is no way to fill somebody's inbox. */
const RESENDS: RateLimit = {
  name: 'resends per gift',
  allowance: 5,
  windowMs: DAY_MS,
  refusal: msg(
    'error.limit.prizeMessages',
    'This message has been sent again several times. Please try tomorrow.',
  ),
};

export const resendGift = ownerOperation(
  'resendGift',
  ACCESS.account,
  'reviewEntries',
  async ({ entryId }, { documents, limiter, actor, host }) => {
    await limiter.spend(RESENDS, ticketFor(actor.ownerId, entryId));
    return documents.transact(async (transaction) => {
      const entry = await readReceivedEntry(transaction, entryId, actor);
      const gift = await findGift(transaction, entry.win?.giftId);
      if (!gift || stateOf(gift) !== 'valid') {
        throw new StorylensError(
          'failed-precondition',
          msg('error.entry.noValidPrize', 'This entry has no prize left to redeem.'),
        );
      }
      if (!gift.address) {
        throw new StorylensError(
          'failed-precondition',
          msg('error.entry.noContact', 'This winner gave no email address or phone number.'),
        );
      }
      // A double tap, or a retry after a lost reply. The clock may have been put back since.
      const isRecent = Math.abs(Date.now() - (gift.resentAt ?? 0)) < MINUTE_MS;
      const isRepeat = isRecent && !gift.undeliverable;
      if (isRepeat) return toGiftStatus(gift);

      const waiting = { ...gift, announced: false, undeliverable: false, resentAt: Date.now() };
      transaction.set(giftCollection(gift.id), waiting);
      writeEntry(transaction, entry);
      const job = GIFT_MESSAGE_JOBS[channelOf(gift.address)];
      enqueue(transaction, job, { giftId: gift.id, host, ownerId: entry.owner });
      return toGiftStatus(waiting);
    });
  },
);
