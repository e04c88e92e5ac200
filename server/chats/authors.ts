import type { ChatMessage } from '../../sdk/model/chats/chat.ts';
import { messageCollection } from '../../sdk/model/chats/chat-queries.ts';
import type { AdmittedActor } from '../accounts/actor.ts';
import { anyIn, type Belongings } from '../accounts/belongings.ts';
import { readUser } from '../accounts/users.ts';
import type { DocumentReader, Transaction } from '../ports/documents.ts';
import { drain, readAll, type Selection } from '../ports/drain.ts';
import { type Author, CONVERSATIONS, writeConversation } from './conversations.ts';
import { appearanceOf } from './recipients.ts';

/** The member who is writing for a brand. Colleagues know one with no name by how their address begins. */
export async function authorOf(
  reader: DocumentReader,
  { isBrand, personId }: AdmittedActor,
): Promise<Author | undefined> {
  if (!isBrand || !personId) return undefined;
  const member = await readUser(reader, personId);
  return { id: personId, name: appearanceOf(member).name ?? member.email?.split('@')[0] };
}

function writtenBy(authorId: string): Selection<ChatMessage> {
  return { from: { path: 'messages', group: true }, where: [['authorId', '==', authorId]] };
}

async function forgetAuthor(
  transaction: Transaction,
  authorId: string,
  messages: ChatMessage[],
): Promise<void> {
  const chatIds = [...new Set(messages.map(({ chatId }) => chatId))];
  const conversations = await Promise.all(chatIds.map((id) => transaction.get(CONVERSATIONS, id)));

  for (const conversation of conversations) {
    const sides = conversation?.sides.filter(({ answeredBy }) => answeredBy?.id === authorId) ?? [];
    for (const side of sides) side.answeredBy = undefined;
    if (conversation && sides.length > 0) writeConversation(transaction, conversation);
  }
  for (const { authorId: _id, authorName: _name, ...message } of messages) {
    transaction.set(messageCollection(message.userId, message.chatId), message);
  }
}

/** A member's name on what they wrote for a brand. The words are the brand's, and stay with it. */
export const authorBelongings: Belongings = {
  name: 'answersForBrands',
  of: 'person',
  holds: anyIn(writtenBy),

  erase: (userId, { documents }) =>
    drain(documents, writtenBy(userId), (transaction, batch) =>
      forgetAuthor(transaction, userId, batch),
    ),

  async export(userId, { documents }) {
    const answers = await readAll(documents, writtenBy(userId));
    return answers.map(({ userId: brandId, time, authorName }) => ({ brandId, time, authorName }));
  },
};
