import { HOUR_MS } from '../../sdk/model/durations.ts';
import { StorylensError } from '../../sdk/model/error.ts';
import { generateId } from '../../sdk/model/ids.ts';
import { MESSAGES } from '../../sdk/model/messages.ts';
import { openOperation } from '../operations/operation.ts';
import type { RateLimit } from '../ports/rate-limiter.ts';
import { worksFrom } from './caller.ts';
import { USERS } from './collections.ts';
import { credentialsFor, findSession, openSession } from './sessions.ts';

/** Roomy, because a whole café shares one address. */
const NEW_GUESTS: RateLimit = {
  name: 'new guests',
  allowance: 600,
  windowMs: HOUR_MS,
  refusal: 'Too many people have started from this network. Please try again later.',
};

export const signIn = openOperation('signIn', async (_input, context) => {
  const { documents, limiter, tokens, address, requester } = context;
  await limiter.spend(NEW_GUESTS, address);

  const opened = await documents.transact(async (transaction) => {
    const userId = generateId();
    transaction.set(USERS, { id: userId, isAnonymous: true, emailVerified: false });
    return openSession(transaction, { userId, requester });
  });
  return credentialsFor(tokens, opened);
});

export const refreshSession = openOperation('refreshSession', async ({ refreshToken }, context) => {
  const session = await findSession(context.documents, refreshToken);
  if (!session || !worksFrom(session, context)) {
    throw new StorylensError('unauthenticated', MESSAGES.signInRequired);
  }
  return credentialsFor(context.tokens, { session, refreshToken });
});
