import { inboxOf } from '../../sdk/model/accounts/contact.ts';
import { hasCode } from '../../sdk/model/errors/error.ts';
import { type Message, msg } from '../../sdk/model/messages/message.ts';
import type { Translate } from '../../sdk/model/messages/translate.ts';
import { UNSUBSCRIBE_PATH } from '../../sdk/model/reminders/notification.ts';
import { HOUR_MS } from '../../sdk/model/time/durations.ts';
import type { UserRecord } from '../accounts/collections.ts';
import { accountBehind } from '../accounts/person.ts';
import type { DocumentReader } from '../ports/documents.ts';
import type { RateLimit } from '../ports/rate-limiter.ts';
import type { Services } from '../ports/services.ts';
import { mailTokenFor, wantsMail } from './mail-consent.ts';

export interface NoticeMail {
  to: string;
  subject: string;
  paragraphs: string[];
  host: string;
}

/** Strangers can cause these, so they must not be able to flood an inbox. */
export const NOTICES_PER_INBOX: RateLimit = {
  name: 'notices per inbox',
  allowance: 30,
  windowMs: HOUR_MS,
  refusal: msg('error.limit.notices', 'Too many notices have been emailed there.'),
};

/** How many of a kind an inbox gets, and what its way to unsubscribe says. */
export interface NoticeKind {
  perInbox: RateLimit;
  footer(link: string): Message;
}

const CHATS_AND_REMINDERS: NoticeKind = {
  perInbox: NOTICES_PER_INBOX,
  footer: (link) =>
    msg('mail.notice.unsubscribe', 'Unsubscribe from email about chats and reminders:\n{link}', {
      link,
    }),
};

/** An address that the user has shown to be theirs. */
export function mailAddressOf(user: UserRecord | undefined): string | undefined {
  if (!user || user.suspended) return undefined;
  return user.contact?.channel === 'email' ? user.contact.address : user.email;
}

/** Where a user's mail goes. A guest's follows their account's address, and they must not be told it. */
export async function inboxFor(
  reader: DocumentReader,
  user: UserRecord | undefined,
): Promise<string | undefined> {
  if (user?.suspended) return undefined;
  const account = await accountBehind(reader, user);
  return mailAddressOf(account?.email ? account : user);
}

/** Marks every line of somebody's words, so that none can pass for the mail's own. */
export function quote(words: string): string {
  return words.replace(/^/gm, '> ');
}

/** Sends plain text with a way to unsubscribe, unless the address has taken it. */
export async function sendNoticeMail(
  t: Translate,
  { to, subject, paragraphs, host }: NoticeMail,
  { documents, messenger, limiter }: Services,
  kind = CHATS_AND_REMINDERS,
): Promise<void> {
  if (!messenger.email || !(await wantsMail(documents, to))) return;
  const inbox = inboxOf({ channel: 'email', address: to });
  try {
    await limiter.spend(kind.perInbox, inbox);
  } catch (error) {
    if (hasCode(error, 'resource-exhausted')) return;
    throw error;
  }

  const unsubscribeUrl = `${host}${UNSUBSCRIBE_PATH}?token=${await mailTokenFor(documents, to)}`;
  const footer = t(kind.footer(unsubscribeUrl));
  const text = `${[...paragraphs, footer].join('\n\n')}\n`;
  try {
    await messenger.email({ to, subject: subject.replace(/\s+/g, ' '), text, unsubscribeUrl });
  } catch (error) {
    // Or the retries during an outage would use up the allowance, and the mail would be dropped.
    await limiter.refund(kind.perInbox, inbox);
    throw error;
  }
}
