import { MAX_REMINDERS } from '../sdk/model/reminders/reminder.ts';
import { client, personalClient } from './client.ts';

// The navigation counts what the home page lists, so they share these.

export const $unreadChats = personalClient.live('myUnreadChats', { limit: 100 });

export const $reminders = client.live('myReminders', { limit: MAX_REMINDERS });
