import type { CHAT_ROUTES } from '../../../sdk/model/chat-paths.ts';
import type { PageEntry } from '../../page-entry.ts';

const chats: PageEntry = { load: () => import('./chats-page.tsx') };

export const CHAT_PAGES: Record<(typeof CHAT_ROUTES)[number], PageEntry> = {
  '/home': { load: () => import('../home/home-page.tsx') },
  '/chats': chats,
  '/chats/chat/*': chats,
  '/more': { load: () => import('../more/more-page.tsx') },
  '/unsubscribe': { bare: true, load: () => import('./unsubscribe-page.tsx') },
};
