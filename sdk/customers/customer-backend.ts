import type { Backend, Identity } from '../backend/backend.ts';
import { withToken } from '../backend/call.ts';
import { perBackend } from '../backend/per-backend.ts';
import { lost } from '../backend/reply.ts';
import { CustomerLogin } from './customer-login.ts';
import { subjectOf, type TokenSubject } from './token-subject.ts';

export interface CustomerBackend extends Backend {
  readonly customer: CustomerLogin;
  readonly subject: TokenSubject;
}

/** Each owner's latest customer. */
const latestOn = perBackend(() => new Map<string, CustomerBackend>());

/**
 * A back end that acts as the customer of a token, and the same one for their later tokens. Whatever
 * the SDK keeps, it keeps for each back end, so the next customer starts with nothing.
 */
export function customerBackend(from: Backend, token: string): CustomerBackend {
  const guest = from.customer?.guest ?? from;
  const subject = subjectOf(token);
  const latest = latestOn(guest).get(subject.ownerId);
  const isSame =
    latest?.subject.customerId === subject.customerId && !latest.customer.ended.aborted;
  const backend = isSame ? latest : createCustomerBackend(guest, subject);
  latestOn(guest).set(subject.ownerId, backend);
  backend.customer.take(token);
  return backend;
}

function createCustomerBackend(guest: Backend, subject: TokenSubject): CustomerBackend {
  const customer = new CustomerLogin(guest);
  let followed: Identity | undefined;

  const backend: CustomerBackend = {
    ...guest,
    customer,
    subject,
    ownerOfKey: undefined,

    /** There is never nobody: it waits for the sign-in, and rejects if that fails. */
    async identity() {
      const { sessionIdentity } = await import('../backend/session-identity.ts').catch(lost);
      customer.assertLasts();
      followed ??= follow(sessionIdentity(backend));
      if (!followed.$user.get()) await followed.ensureUser();
      await customer.untilChecked();
      return followed;
    },

    async liveQueries() {
      const { liveSubscriptions } = await import('../backend/live-subscriptions.ts').catch(lost);
      await backend.identity();
      return liveSubscriptions(backend);
    },
  };

  /** Whoever waits for a call hears of these failures there. */
  function follow(identity: Identity): Identity {
    identity.$user.listen((user) => user || backend.identity().catch(() => undefined));
    customer.ended.addEventListener('abort', () => void leave(identity).catch(() => undefined));
    return identity;
  }

  async function leave(identity: Identity): Promise<void> {
    try {
      await withToken(identity, async (token) => token && guest.call('signOut', {}, token));
    } finally {
      await identity.forget();
    }
  }

  return backend;
}
