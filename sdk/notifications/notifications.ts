import { perBackend } from '../backend/per-backend.ts';

export type Notifications = object;

export const notificationsOf = perBackend((): Notifications => ({}));
