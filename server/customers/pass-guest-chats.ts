import { ACCESS, Audience } from '../../sdk/model/accounts/audience.ts';
import { inboxOf } from '../../sdk/model/accounts/contact.ts';
import { CHAT_QUERIES } from '../../sdk/model/chats/chat-queries.ts';
import { StorylensError } from '../../sdk/model/errors/error.ts';
import { admitCaller, type Caller } from '../accounts/caller.ts';
import { USERS, type UserRecord } from '../accounts/collections.ts';
import { findSeat } from '../chats/conversations.ts';
import { joinChat, leaveChat } from '../chats/membership.ts';
import { passChatPictures } from '../media/media-belongings.ts';
import type { RequestContext } from '../operations/request-context.ts';

/**
 * Gives a customer the chats that the calling guest has with their owner. The guest stays, with
 * all else that it has. If this is cut off, the next sign-in goes on with it.
 */
export async function passGuestChats(
  ownerId: string,
  customer: UserRecord,
  context: RequestContext,
): Promise<void> {
  const { documents } = context;
  const caller = await findGuest(context);
  const guest = caller && (await documents.get(USERS, caller.userId));
  if (!guest || isSomebodyElse(guest, customer)) return;

  const { items } = await documents.query(CHAT_QUERIES.myChatsWith(caller, { peerId: ownerId }));
  for (const { id: chatId } of items) {
    // First the guest's account, or it would read whatever the customer writes from now on.
    const members = (await findSeat(documents, chatId, caller))?.own.members ?? [];
    const readers = members.filter(({ userId }) => userId !== guest.id && userId !== customer.id);
    for (const { userId } of readers) await leaveChat(documents, chatId, userId);

    await joinChat(documents, chatId, { guestId: guest.id, userId: customer.id, role: 'heir' });
    await passChatPictures(chatId, guest.id, customer.id, context);
    await leaveChat(documents, chatId, guest.id);
  }
}

/** Whatever else came with the token is no obstacle to signing in. It just has nothing to pass. */
async function findGuest(context: RequestContext): Promise<Caller | undefined> {
  try {
    const caller = await admitCaller(context, ACCESS.anySession);
    return caller.audience === Audience.anonymous ? caller : undefined;
  } catch (error) {
    if (error instanceof StorylensError) return undefined;
    throw error;
  }
}

/** On a shared computer, a guest who has confirmed another address may be the person before. */
function isSomebodyElse({ contact }: UserRecord, { vouchedEmail: address }: UserRecord): boolean {
  if (!contact) return false;
  return !address || inboxOf(contact) !== inboxOf({ channel: 'email', address });
}
