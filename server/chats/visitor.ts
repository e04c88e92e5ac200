import { ownerOf } from '../../sdk/model/accounts/access.ts';
import { ACCESS } from '../../sdk/model/accounts/audience.ts';
import type { VisitorGift } from '../../sdk/model/chats/visitor.ts';
import { parseScopedId } from '../../sdk/model/documents/ids.ts';
import { USERS } from '../accounts/collections.ts';
import { accountBehind } from '../accounts/person.ts';
import { customerIdFor } from '../customers/customer-records.ts';
import { ownerOperation } from '../operations/operation.ts';
import type { DocumentReader } from '../ports/documents.ts';
import { type GiftRecord, toGiftCheck } from '../promotions/gifts/gift-records.ts';
import { giftsHeldBy } from '../promotions/gifts/read-gifts.ts';
import { readSeat, type Seat } from './conversations.ts';
import { presentOrigin } from './present-chat.ts';

export const getChatVisitor = ownerOperation(
  'getChatVisitor',
  ACCESS.account,
  'answerChats',
  async ({ chatId }, { documents, actor, host }) => {
    const seat = await readSeat(documents, chatId, ownerOf(actor));
    const { origin } = seat.peer;
    const gifts = await giftsOfPeer(documents, seat);
    const given = gifts.filter(
      ({ promotionId }) => parseScopedId(promotionId)?.prefix === actor.ownerId,
    );
    const user = await documents.get(USERS, seat.peer.userId);
    return {
      origin: origin && presentOrigin(origin, host),
      gifts: given.map(toVisitorGift),
      customerId: customerIdFor(actor.ownerId, user),
    };
  },
);

async function giftsOfPeer(reader: DocumentReader, { peer }: Seat): Promise<GiftRecord[]> {
  // Anybody can write to an id, so doing that must not be a way to learn which entrant it is.
  if (peer.wroteAs === 'nobody') return [];
  const user = await reader.get(USERS, peer.userId);
  const holder = (await accountBehind(reader, user)) ?? user;
  return holder ? giftsHeldBy(reader, { userId: holder.id }) : [];
}

function toVisitorGift(gift: GiftRecord): VisitorGift {
  const { promotionId, promotionName, time } = gift;
  const { name, state, redeemed, redeemBy, timeZone } = toGiftCheck(gift);
  return { name, promotionId, promotionName, state, time, redeemed, redeemBy, timeZone };
}
