import { pathForBrand } from '../brands/brand-paths.ts';

export const CHAT_ROUTES = ['/home', '/chats', '/chats/chat/*', '/more', '/unsubscribe'] as const;

/** A person's own chat, or with `brandId`, one in that brand's inbox. */
export function chatPath(chatId: string, brandId?: string): string {
  const path = `/chats/chat/${chatId}`;
  return brandId ? pathForBrand(path, brandId) : path;
}

/** A page on the host for writing to somebody. */
export function chatLink(host: string, userId: string): string {
  return host + chatPath(userId);
}
