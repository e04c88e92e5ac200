export type { Notifications } from './notifications.ts';
