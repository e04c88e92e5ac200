import type { Belongings } from '../accounts/belongings.ts';

export const MODERATION_BELONGINGS: Belongings[] = [];
