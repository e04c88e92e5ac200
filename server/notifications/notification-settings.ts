import { ACCESS, withCustomers } from '../../sdk/model/accounts/audience.ts';
import type { NotificationSettings } from '../../sdk/model/reminders/notification.ts';
import { readUser } from '../accounts/users.ts';
import { type CallerContext, operation } from '../operations/operation.ts';
import { mailTokenFor, wantsMail } from './mail-consent.ts';
import { mailAddressOf } from './notice-mail.ts';
import { devicesOf, PUSH_DEVICES } from './push-devices.ts';

export const getNotificationSettings = operation(
  'getNotificationSettings',
  withCustomers(ACCESS.anySession),
  async (_input, context) => ({
    pushKey: await context.push.publicKey(),
    pushing: await isPushing(context),
    ...(await mailSettings(context)),
  }),
);

async function isPushing({ documents, caller }: CallerContext): Promise<boolean> {
  if (!caller.requester) return Boolean(await documents.get(PUSH_DEVICES, caller.sessionId));
  return (
    caller.grants.includes('webnotif') && (await documents.count(devicesOf(caller.userId))) > 0
  );
}

async function mailSettings({
  documents,
  messenger,
  caller,
}: CallerContext): Promise<Pick<NotificationSettings, 'mail' | 'mailToken'>> {
  const user = await readUser(documents, caller.userId);
  // A guest has one contact, and their prizes may depend on it.
  if (!messenger.email || user.contact?.channel === 'phone') return { mail: 'unavailable' };
  // Whether an address has unsubscribed is not for a shop to learn, which could name any.
  if (user.customerOf) return { mail: user.vouchedEmail ? 'on' : 'unavailable' };
  const address = mailAddressOf(user);
  if (!address) return { mail: 'no-address' };

  return {
    mail: (await wantsMail(documents, address)) ? 'on' : 'off',
    // A partner's scripts must not be able to undo an unsubscription.
    mailToken: caller.requester ? undefined : await mailTokenFor(documents, address),
  };
}
