import { type Owned, visibleTo } from '../../sdk/model/accounts/ownership.ts';
import { CHAT_QUERIES } from '../../sdk/model/chats/chat-queries.ts';
import { generateId } from '../../sdk/model/documents/ids.ts';
import { invalidField } from '../../sdk/model/errors/error.ts';
import { msg } from '../../sdk/model/messages/message.ts';
import { SESSIONS, type UserRecord } from '../accounts/collections.ts';
import { assertMayDealWith } from '../customers/customer-records.ts';
import type { DocumentReader } from '../ports/documents.ts';
import { readSeat, type Seat, type Side, seatAt } from './conversations.ts';
import { publicAppearance, readRecipient, unreachableRecipient } from './recipients.ts';
import { namedBy, standInFor } from './stand-ins.ts';

/**
 * The sender's latest chat with a recipient on the site that they write from, or else a new one.
 * What they write elsewhere must not land in a chat that a partner's page can read.
 */
export async function chooseSeat(
  reader: DocumentReader,
  sender: UserRecord,
  viewer: Owned,
  recipientId: string,
): Promise<Seat> {
  const recipient = await readRecipient(reader, recipientId);
  assertMayDealWith(sender, recipient.id);
  if (recipient.customerOf && recipient.customerOf !== sender.id) throw unreachableRecipient();
  if (recipient.id === sender.id) {
    throw invalidField(
      'recipientId',
      msg('error.chat.toSelf', 'You cannot send a message to yourself.'),
    );
  }

  const { items } = await reader.query(CHAT_QUERIES.myChatsWith(viewer, { peerId: recipient.id }));
  const known = items.find(({ requester }) => requester === viewer.requester);
  if (known) return readSeat(reader, known.id, viewer);

  const own = await newSide(reader, sender, viewer.requester, [recipient.id]);
  const peer = await newSide(
    reader,
    recipient,
    await homeOf(reader, recipient),
    own.members.map(({ userId }) => userId),
  );
  return seatAt({ id: generateId(), sides: [own, peer], messageCount: 0, time: 0, preview: '' }, 0);
}

/** A partner's guest can read nothing anywhere else. */
async function homeOf(reader: DocumentReader, user: UserRecord): Promise<string | undefined> {
  if (!user.isAnonymous) return undefined;
  const where = visibleTo({ userId: user.id });
  return (await reader.query({ from: SESSIONS, where, limit: 1 })).items[0]?.requester;
}

/** Nobody sits on both sides: people do try their own drawer with their own address. */
async function newSide(
  reader: DocumentReader,
  user: UserRecord,
  requester: string | undefined,
  oppositeIds: string[],
): Promise<Side> {
  const { accountId } = user;
  const memberIds =
    accountId && !oppositeIds.includes(accountId) ? [user.id, accountId] : [user.id];
  const { name, photoUrl } = await publicAppearance(reader, user);
  return {
    userId: user.id,
    ...(name === undefined ? namedBy(standInFor(user, requester)) : { name }),
    photoUrl,
    members: memberIds.map((userId) => ({ userId, requester })),
    wroteAs: 'nobody',
    unread: 0,
    read: 0,
    blocked: false,
  };
}
