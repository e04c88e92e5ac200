import type { Belongings } from '../accounts/belongings.ts';

export const CHAT_BELONGINGS: Belongings[] = [];
