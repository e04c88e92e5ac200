import type { Belongings } from '../accounts/belongings.ts';

export const NOTIFICATION_BELONGINGS: Belongings[] = [];
