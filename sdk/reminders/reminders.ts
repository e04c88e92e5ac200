import { perBackend } from '../backend/per-backend.ts';

export type Reminders = object;

export const remindersOf = perBackend((): Reminders => ({}));
