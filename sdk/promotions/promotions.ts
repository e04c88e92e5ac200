import { perBackend } from '../backend/per-backend.ts';

export type Promotions = object;

export const promotionsOf = perBackend((): Promotions => ({}));
