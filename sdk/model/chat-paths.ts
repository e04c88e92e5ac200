export const CHAT_ROUTES = ['/home', '/chats', '/chats/chat/*', '/more', '/unsubscribe'] as const;

export function chatPath(chatId: string): string {
  return `/chats/chat/${chatId}`;
}
