import type { Belongings } from '../accounts/belongings.ts';

export const PROMOTION_BELONGINGS: Belongings[] = [];
