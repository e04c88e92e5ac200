import { type Message, msg } from '../../../sdk/model/messages/message.ts';
import {
  type CallFailure,
  type CallOutcome,
  isAccepted,
  WEBHOOK_LIMITS,
} from '../../../sdk/model/webhooks/webhook.ts';
import type { WebhookEventType } from '../../../sdk/model/webhooks/webhook-event.ts';

export const EVENT_TEXTS: Record<WebhookEventType, Message> = {
  'entry.created': msg('site.webhooks.event.entry', 'Somebody enters a promotion'),
  'prize.won': msg('site.webhooks.event.win', 'Somebody wins a prize'),
  'gift.redeemed': msg('site.webhooks.event.redemption', 'A prize is redeemed'),
  'subscriber.added': msg('site.webhooks.event.optIn', 'Somebody agrees to hear from you'),
  'subscriber.removed': msg('site.webhooks.event.optOut', 'A subscriber deletes their data'),
  'message.received': msg('site.webhooks.event.message', 'Somebody writes to you in a chat'),
  'story.published': msg('site.webhooks.event.story', 'A story is published'),
  'poll.answered': msg('site.webhooks.event.poll', 'Somebody answers a poll or a quiz'),
};

const FAILURES: Record<CallFailure, Message> = {
  'not-allowed': msg(
    'site.webhooks.failure.notAllowed',
    'Not sent, because the address leads to a private network.',
  ),
  unresolved: msg('site.webhooks.failure.unresolved', 'The domain name could not be found.'),
  unreachable: msg('site.webhooks.failure.unreachable', 'The server could not be reached.'),
  certificate: msg('site.webhooks.failure.certificate', 'The server’s certificate is not valid.'),
  timeout: msg('site.webhooks.failure.timeout', 'No answer came within {seconds} seconds.', {
    seconds: WEBHOOK_LIMITS.answerSeconds,
  }),
};

export function outcomeText({ status = 0, failure }: CallOutcome): Message {
  if (failure) return FAILURES[failure];
  if (isAccepted({ status })) {
    return msg('site.webhooks.accepted', 'Accepted with status {status}.', { status });
  }
  if (status >= 300 && status < 400) {
    return msg(
      'site.webhooks.redirected',
      'Redirected with status {status}. Redirects are not followed, so use the final address.',
      { status },
    );
  }
  return msg('site.webhooks.failed', 'Failed with status {status}.', { status });
}

export const MISSING_ENDPOINT = {
  heading: msg('site.webhooks.missing', 'This endpoint cannot be found'),
  advice: msg('site.webhooks.missingAdvice', 'It may have been deleted, or be another owner’s.'),
};
