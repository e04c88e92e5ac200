import type { ChatMessage } from '../../sdk/model/chats/chat.ts';
import { chatCollection, messageCollection } from '../../sdk/model/chats/chat-queries.ts';
import { USERS } from '../accounts/collections.ts';
import type { DocumentReader, DocumentStore } from '../ports/documents.ts';
import { eraseAll, readAll } from '../ports/drain.ts';
import { renewAppearance, wroteAs } from './appearance.ts';
import { CONVERSATIONS, findSeat, hasMember, writeConversation } from './conversations.ts';

const COPY_BATCH_SIZE = 100;

/** What the account is to the guest: a reader beside them, or the one who takes their place. */
type Role = 'reader' | 'heir';

/** Gives an account or a customer a copy of a guest's chat. It may be interrupted and run again. */
export async function joinChat(
  documents: DocumentStore,
  chatId: string,
  { guestId, userId, role }: { guestId: string; userId: string; role: Role },
): Promise<void> {
  // First, so that whatever is sent while the history is copied reaches the account by itself.
  const isMember = await documents.transact(async (transaction) => {
    const seat = await findSeat(transaction, chatId, { userId: guestId });
    const account = await transaction.get(USERS, userId);
    if (!seat || !account || hasMember(seat.peer, userId)) return false;

    const { conversation, own } = seat;
    own.wroteAs = await wroteAs(transaction, seat);
    if (!hasMember(own, userId)) {
      // A guest who confirms one address after another does not gather readers.
      if (role === 'reader' && own.members.length > 1) return false;
      // A shop's customer finds the chat on whichever of its sites they log in to.
      const requester = account.customerOf ? undefined : own.members[0]?.requester;
      own.members.push({ userId, requester });
    }
    if (role === 'heir') own.userId = userId;
    await renewAppearance(transaction, seat);
    writeConversation(transaction, conversation);
    return true;
  });
  if (isMember) await copyMessages(documents, chatId, guestId, userId);
}

async function copyMessages(
  documents: DocumentStore,
  chatId: string,
  guestId: string,
  userId: string,
): Promise<void> {
  let cursor: string | undefined;
  do {
    const from = messageCollection(guestId, chatId);
    const page = await documents.query<ChatMessage>({ from, limit: COPY_BATCH_SIZE, cursor });
    await documents.transact(async (transaction) => {
      for (const message of page.items) {
        transaction.set(messageCollection(userId, chatId), { ...message, userId });
      }
    });
    cursor = page.cursor;
  } while (cursor);
}

/** The account that has a copy of a guest's chats, if one has. */
export async function findReader(
  reader: DocumentReader,
  guestId: string,
): Promise<string | undefined> {
  for (const { id } of await readAll(reader, { from: chatCollection(guestId) })) {
    const seat = await findSeat(reader, id, { userId: guestId });
    const other = seat?.own.members.find(({ userId }) => userId !== guestId);
    const user = other && (await reader.get(USERS, other.userId));
    if (user && !user.isAnonymous) return user.id;
  }
  return undefined;
}

/** Removes a user's copy. The other side keeps theirs, without the name or origin of somebody who is gone. */
export async function leaveChat(
  documents: DocumentStore,
  chatId: string,
  userId: string,
): Promise<void> {
  await documents.transact(async (transaction) => {
    const seat = await findSeat(transaction, chatId, { userId });
    if (!seat) return;

    const { conversation, own, peer } = seat;
    own.wroteAs = await wroteAs(transaction, seat);
    own.members = own.members.filter((member) => member.userId !== userId);
    if (own.members.length === 0) own.origin = undefined;
    if (own.userId === userId) own.userId = own.members[0]?.userId ?? userId;
    await renewAppearance(transaction, seat);
    if (own.members.length + peer.members.length > 0) writeConversation(transaction, conversation);
    else transaction.delete(CONVERSATIONS, chatId);
  });

  await eraseAll(documents, { from: messageCollection(userId, chatId) });
  // Last, because it is how an interrupted run finds this chat again.
  await documents.transact(async (transaction) =>
    transaction.delete(chatCollection(userId), chatId),
  );
}
