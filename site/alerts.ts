import { MAX_REMINDERS } from '../sdk/model/reminders/reminder.ts';
import { brandId, client, personalClient } from './client.ts';

// The navigation counts what the home page lists, so they share these.

const UNREAD = { limit: 100 };

export const $unreadChats = personalClient.live('myUnreadChats', UNREAD);

/** The chosen owner's. Listen only with `answerChats`: a refusal fails all of a brand's queries. */
export const $unreadInInbox = brandId ? client.live('myUnreadChats', UNREAD) : $unreadChats;

export const $reminders = client.live('myReminders', { limit: MAX_REMINDERS });
