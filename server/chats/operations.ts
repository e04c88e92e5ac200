export { setChatBlocked } from './blocking.ts';
export { findChats, setChatDone } from './inbox.ts';
export { getRecipient, listChats, listMessages, markChatRead } from './read-chats.ts';
export { sendMessage } from './send-message.ts';
export { getChatVisitor } from './visitor.ts';
