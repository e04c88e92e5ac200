export type { Promotions } from './promotions.ts';
