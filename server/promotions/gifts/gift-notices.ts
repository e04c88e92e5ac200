import type { Subscriber } from '../../events/event.ts';
import { enqueue } from '../../jobs/job.ts';
import { GIFT_MESSAGE_JOBS } from './gift-message.ts';
import { keepGiftsJob } from './keep-gifts.ts';

export const giftNotices: Subscriber = {
  'prize.won'(writer, { ownerId, personId, giftId, draw, channel, host }) {
    if (!giftId || !personId) return;
    if (channel) enqueue(writer, GIFT_MESSAGE_JOBS[channel], { giftId, host, ownerId });
    // They entered without a contact, and may have confirmed one since.
    else if (draw === 'at-end') enqueue(writer, keepGiftsJob, { userId: personId, host, ownerId });
  },
};
