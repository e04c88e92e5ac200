import { inboxOf } from '../../sdk/model/accounts/contact.ts';
import { hasCode } from '../../sdk/model/errors/error.ts';
import { composeMail } from '../../sdk/model/mails/compose-mail.ts';
import type { NoticeMail } from '../../sdk/model/mails/mail.ts';
import { msg } from '../../sdk/model/messages/message.ts';
import type { Translate } from '../../sdk/model/messages/translate.ts';
import { UNSUBSCRIBE_PATH } from '../../sdk/model/reminders/notification.ts';
import { HOUR_MS } from '../../sdk/model/time/durations.ts';
import type { UserRecord } from '../accounts/collections.ts';
import { accountBehind } from '../accounts/person.ts';
import {
  type VouchedAddress,
  vouchedAddressOf,
  vouchedAllowances,
} from '../customers/vouched-address.ts';
import { type Allowance, refundAll, spendFromAll } from '../ports/allowances.ts';
import type { DocumentReader } from '../ports/documents.ts';
import type { RateLimit } from '../ports/rate-limiter.ts';
import type { Services } from '../ports/services.ts';
import { mailTokenFor, wantsMail } from './mail-consent.ts';

/** Strangers can cause these, so they must not be able to flood an inbox. */
export const NOTICES_PER_INBOX: RateLimit = {
  name: 'notices per inbox',
  allowance: 30,
  windowMs: HOUR_MS,
  refusal: msg('error.limit.notices', 'Too many notices have been emailed there.'),
};

export type NoticeAddress = string | VouchedAddress;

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

/** The same for a chat or a reminder, of which a shop's customer is told too. */
export async function noticeAddressOf(
  reader: DocumentReader,
  user: UserRecord | undefined,
): Promise<NoticeAddress | undefined> {
  return vouchedAddressOf(user) ?? inboxFor(reader, user);
}

/** Sends it with a way to unsubscribe. False if the address has taken that, or has had too many. */
export async function sendNoticeMail(
  t: Translate,
  recipient: NoticeAddress,
  mail: NoticeMail,
  { documents, messenger, limiter }: Services,
  perInbox = NOTICES_PER_INBOX,
): Promise<boolean> {
  const isConfirmed = typeof recipient === 'string';
  const to = isConfirmed ? recipient : recipient.address;
  if (!messenger.email || !(await wantsMail(documents, to))) return false;

  const inbox = inboxOf({ channel: 'email', address: to });
  const allowances: Allowance[] = isConfirmed
    ? [[perInbox, inbox]]
    : vouchedAllowances(recipient.ownerId, inbox);
  try {
    await spendFromAll(limiter, allowances, 1);
  } catch (error) {
    if (hasCode(error, 'resource-exhausted')) return false;
    throw error;
  }

  const unsubscribeUrl = `${mail.host}${UNSUBSCRIBE_PATH}?token=${await mailTokenFor(documents, to)}`;
  const composed = composeMail(t, mail, { label: mail.unsubscribeLabel, url: unsubscribeUrl });
  try {
    await messenger.email({ to, ...composed });
    return true;
  } catch (error) {
    // Or the retries during an outage would use up the allowance, and the mail would be dropped.
    await refundAll(limiter, allowances, 1);
    throw error;
  }
}
