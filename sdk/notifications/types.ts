export type { NotificationSettings } from '../model/notification.ts';
export type { Notifications } from './notifications.ts';
