import type { CHAT_ROUTES } from '../../../sdk/model/chat-paths.ts';
import type { PageEntry } from '../../page-entry.ts';

export const CHAT_PAGES: Record<(typeof CHAT_ROUTES)[number], PageEntry> = {};
