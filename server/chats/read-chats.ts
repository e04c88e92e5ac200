import { ACCESS } from '../../sdk/model/accounts/audience.ts';
import { CHAT_QUERIES } from '../../sdk/model/chats/chat-queries.ts';
import { lookOf, shownKit } from '../kits/read-kit.ts';
import { publicAddress } from '../media/media-addresses.ts';
import { openOperation, operation } from '../operations/operation.ts';
import { readSeat, writeConversation } from './conversations.ts';
import { presentChat, presentMessage } from './present-chat.ts';
import { publicAppearance, readRecipient } from './recipients.ts';

export const getRecipient = openOperation(
  'getRecipient',
  async ({ recipientId }, { documents, host }) => {
    const user = await readRecipient(documents, recipientId);
    const { name, photoUrl } = await publicAppearance(documents, user);
    return {
      id: user.id,
      name,
      photoUrl: photoUrl && publicAddress(photoUrl, host),
      kit: lookOf(user),
      greeting: shownKit(user)?.greeting,
    };
  },
);

export const listChats = operation(
  'listChats',
  ACCESS.readChats,
  async ({ limit, cursor }, { documents, caller, host }) => {
    const page = await documents.query({ ...CHAT_QUERIES.myChats(caller, { limit }), cursor });
    return { ...page, items: page.items.map((chat) => presentChat(chat, host)) };
  },
);

export const listMessages = operation(
  'listMessages',
  ACCESS.readChats,
  async ({ chatId, limit, cursor, before }, { documents, caller, host }) => {
    await readSeat(documents, chatId, caller);
    const { where = [], ...query } = CHAT_QUERIES.myMessages(caller, { chatId, limit });
    const page = await documents.query({
      ...query,
      where: before ? [...where, ['number', '<', before]] : where,
      cursor,
    });
    return { ...page, items: page.items.map((message) => presentMessage(message, host)) };
  },
);

export const markChatRead = operation(
  'markChatRead',
  ACCESS.readChats,
  ({ chatId, number }, { documents, caller }) =>
    documents.transact(async (transaction) => {
      const { conversation, own } = await readSeat(transaction, chatId, caller);
      const read = Math.min(number, conversation.messageCount);
      if (read <= own.read) return {};

      own.read = read;
      // What arrived while this call was on its way stays unread.
      own.unread = Math.min(own.unread, conversation.messageCount - read);
      if (own.unread === 0) own.announced = undefined;
      writeConversation(transaction, conversation);
      return {};
    }),
);
