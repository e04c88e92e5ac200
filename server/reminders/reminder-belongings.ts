import type { Belongings } from '../accounts/belongings.ts';

export const REMINDER_BELONGINGS: Belongings[] = [];
