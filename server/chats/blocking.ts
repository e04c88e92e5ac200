import { ownerOf } from '../../sdk/model/accounts/access.ts';
import { ACCESS, withCustomers } from '../../sdk/model/accounts/audience.ts';
import { chatCollection } from '../../sdk/model/chats/chat-queries.ts';
import { StorylensError } from '../../sdk/model/errors/error.ts';
import { msg } from '../../sdk/model/messages/message.ts';
import { USERS } from '../accounts/collections.ts';
import { ownerOperation } from '../operations/operation.ts';
import type { DocumentReader } from '../ports/documents.ts';
import { readSeat, type Seat, writeConversation } from './conversations.ts';
import { unreachableRecipient } from './recipients.ts';

export const setChatBlocked = ownerOperation(
  'setChatBlocked',
  withCustomers(ACCESS.chat),
  'answerChats',
  ({ chatId, blocked }, { documents, actor }) =>
    documents.transact(async (transaction) => {
      const { conversation, own } = await readSeat(transaction, chatId, ownerOf(actor));
      own.blocked = blocked;
      writeConversation(transaction, conversation);
      return {};
    }),
);

/** Refuses a message that its recipient cannot get, or does not want. */
export async function assertWelcome(reader: DocumentReader, { own, peer }: Seat): Promise<void> {
  if (own.blocked) {
    throw new StorylensError(
      'failed-precondition',
      msg('error.chat.blockedByYou', 'Unblock this person to write to them.'),
    );
  }
  const recipient = await reader.get(USERS, peer.userId);
  if (peer.members.length === 0 || recipient?.suspended) throw unreachableRecipient();

  // In any of their chats, or writing through another site would get round it.
  const blocks = await reader.count({
    from: chatCollection(peer.userId),
    where: [
      ['peerId', '==', own.userId],
      ['blocked', '==', true],
    ],
  });
  if (blocks > 0) {
    throw new StorylensError(
      'permission-denied',
      msg('error.chat.blockedByPeer', 'This person is not taking messages from you.'),
    );
  }
}
