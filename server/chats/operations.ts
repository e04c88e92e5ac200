export { setChatBlocked } from './blocking.ts';
export { getRecipient, listChats, listMessages, markChatRead } from './read-chats.ts';
export { sendMessage } from './send-message.ts';
