import { msg } from '../../sdk/model/messages/message.ts';
import { DAY_MS } from '../../sdk/model/time/durations.ts';
import type { UserRecord } from '../accounts/collections.ts';
import type { Allowance } from '../ports/allowances.ts';
import type { RateLimit } from '../ports/rate-limiter.ts';

/** An address that nobody has confirmed to us. A shop could name any, so its mail is capped. */
export interface VouchedAddress {
  address: string;
  ownerId: string;
}

const PER_OWNER: RateLimit = {
  name: 'customer mails per owner',
  allowance: 2000,
  windowMs: DAY_MS,
  refusal: msg('error.limit.customerMails', 'Too many emails have gone to customers today.'),
};
const PER_INBOX: RateLimit = { ...PER_OWNER, name: 'customer mails per inbox', allowance: 30 };

/** So that one shop cannot use up what an inbox has for all of them. */
export const PER_OWNER_AND_INBOX: RateLimit = {
  ...PER_OWNER,
  name: 'customer mails per owner and inbox',
  allowance: 10,
};

export function vouchedAddressOf(user: UserRecord | undefined): VouchedAddress | undefined {
  if (!user?.customerOf || !user.vouchedEmail || user.suspended) return undefined;
  return { address: user.vouchedEmail, ownerId: user.customerOf };
}

export function vouchedAllowances(ownerId: string, inbox: string): Allowance[] {
  return [
    [PER_OWNER_AND_INBOX, `${ownerId} ${inbox}`],
    [PER_INBOX, inbox],
    [PER_OWNER, ownerId],
  ];
}
