export const CHAT_ROUTES = ['/home', '/chats', '/chats/chat/*', '/more', '/unsubscribe'] as const;

export const CHAT_POPUP_ROUTES: string[] = [];

export function chatPath(chatId: string): string {
  return `/chats/chat/${chatId}`;
}
