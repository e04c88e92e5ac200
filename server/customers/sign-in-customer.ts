import type { Credentials } from '../../sdk/contract/accounts.ts';
import { mayAuthor } from '../../sdk/model/accounts/authors.ts';
import { CUSTOMER_LIMITS } from '../../sdk/model/customers/customer.ts';
import { generateId } from '../../sdk/model/documents/ids.ts';
import { StorylensError } from '../../sdk/model/errors/error.ts';
import { msg } from '../../sdk/model/messages/message.ts';
import { HOUR_MS } from '../../sdk/model/time/durations.ts';
import { notAnAuthor } from '../accounts/actor.ts';
import { assertNotSuspended } from '../accounts/caller.ts';
import { USERS, type UserRecord } from '../accounts/collections.ts';
import { seenNow, wasSeenToday } from '../accounts/last-seen.ts';
import { findStanding } from '../accounts/mandate.ts';
import { credentialsFor, type OpenSession, openSession } from '../accounts/sessions.ts';
import { renameFor } from '../chats/rename-in-chats.ts';
import { assertMayEmbed } from '../embedding/origin-limit.ts';
import type { RequestContext } from '../operations/request-context.ts';
import type { Transaction } from '../ports/documents.ts';
import type { RateLimit } from '../ports/rate-limiter.ts';
import { findCustomer } from './customer-records.ts';
import { passGuestChats } from './pass-guest-chats.ts';
import { type Vouched, verifyToken } from './verify-token.ts';

const TOO_MANY = msg(
  'error.limit.customerSignIns',
  'There have been too many sign-ins in a short time. Please try again later.',
);

/** Each page that a customer opens signs in anew. */
const PER_CUSTOMER: RateLimit = {
  name: 'sign-ins per customer',
  allowance: 600,
  windowMs: HOUR_MS,
  refusal: TOO_MANY,
};

/** An owner can sign as many customers as they like. Roomy, because a café shares one address. */
const PER_NETWORK: RateLimit = {
  ...PER_CUSTOMER,
  name: 'customer sign-ins per network',
  allowance: 5000,
};

export async function signInCustomer(token: string, context: RequestContext): Promise<Credentials> {
  const { documents, limiter, tokens, address } = context;
  const vouched = await verifyToken(documents, token);
  const { ownerId, customerId } = vouched;
  await limiter.spend(PER_CUSTOMER, `${ownerId} ${customerId}`);
  await limiter.spend(PER_NETWORK, address);
  await assertMayEmbed(documents, ownerId, context);

  const { customer, isRenamed, opened } = await documents.transact(async (transaction) => {
    await assertMayVouch(transaction, ownerId, context);
    return enrol(transaction, vouched);
  });
  if (isRenamed) await renameFor(ownerId, customer.id, context);
  await passGuestChats(ownerId, customer, context);
  return credentialsFor(tokens, opened, customer);
}

/** In the transaction, so that an owner who is being deleted is left with no new customer. */
async function assertMayVouch(
  transaction: Transaction,
  ownerId: string,
  { policy }: RequestContext,
): Promise<void> {
  const owner = await findStanding(transaction, ownerId);
  if (!owner || owner.suspended) {
    throw new StorylensError(
      'permission-denied',
      msg('error.customer.ownerGone', 'This shop cannot sign its customers in at the moment.'),
    );
  }
  if (!mayAuthor(policy.authors, owner)) throw notAnAuthor(policy);
}

/** Finds or makes the customer, as the shop describes them today, and opens a session. */
async function enrol(
  transaction: Transaction,
  { ownerId: customerOf, secretId, customerId, name, email: vouchedEmail }: Vouched,
): Promise<{ customer: UserRecord; isRenamed: boolean; opened: OpenSession }> {
  const known = await findCustomer(transaction, customerOf, customerId);
  if (known) assertNotSuspended(known);

  const blank = { id: generateId(), isAnonymous: true, emailVerified: false };
  const customer = seenNow({ ...(known ?? blank), customerOf, customerId, name, vouchedEmail });
  const isRenamed = known !== undefined && known.name !== name;
  const isCurrent = known && !isRenamed && known.vouchedEmail === vouchedEmail;
  if (!isCurrent || !wasSeenToday(known)) transaction.set(USERS, customer);

  const expiresAt = Date.now() + CUSTOMER_LIMITS.lifetimeMs;
  const opened = openSession(transaction, { userId: customer.id, customerOf, secretId, expiresAt });
  return { customer, isRenamed, opened };
}
