import type { WebhookEventType } from '../../sdk/model/webhooks/webhook-event.ts';
import type { OfEntry } from '../events/event.ts';

export type EntryOccurrence = OfEntry & {
  type: Exclude<WebhookEventType, 'message.received' | 'story.published' | 'poll.answered'>;
};

export interface MessageOccurrence {
  type: 'message.received';
  chatId: string;
  side: 0 | 1;
  number: number;
}

export interface PollOccurrence {
  type: 'poll.answered';
  storyId: string;
  stickerId: string;
  ballotId: string;
  option: number;
}

/** All that is stored of an event. It names no person, so a person's deletion need not look for it. */
export type Occurrence =
  | EntryOccurrence
  | MessageOccurrence
  | PollOccurrence
  | { type: 'story.published'; storyId: string };
