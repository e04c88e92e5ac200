import type { CountryCode } from 'libphonenumber-js';
import type { Authors } from '../../sdk/model/accounts/authors.ts';
import type { RemoteConfig } from '../../sdk/model/config/remote-config.ts';
import type { Quotas } from '../../sdk/model/stories/quotas.ts';

/** What the operator has decided. */
export interface Policy extends Pick<RemoteConfig, 'features' | 'operator'> {
  authors: Authors;
  /** Whether an application to be a creator is approved at once. */
  creators: 'automatic' | 'reviewed';
  /** Where text messages may go. A number without a country code is in the first. */
  smsCountries: CountryCode[];
  smsDailyCap: number;
  quotas: Quotas;
  /** How many of the brands that an account is in may be of its own making. */
  brandsPerAccount: number;
  /** For each account, each guest, the guests at one address, and all guests together. */
  dailyUploadBytes: Record<'account' | 'guest' | 'guestAddress' | 'allGuests', number>;
  /** Origins that may receive webhooks although they are private or plain HTTP. */
  webhookOrigins: string[];
  /** Where the demo shows the messages that it does not send. */
  outboxPath?: string;
}
