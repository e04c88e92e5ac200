import {
  type AccessRule,
  type AudienceKind,
  admits,
  admitsPartner,
  audienceOf,
  claimProblem,
} from '../../sdk/model/accounts/audience.ts';
import type { Owned } from '../../sdk/model/accounts/ownership.ts';
import { type PermissionId, permissionDenied } from '../../sdk/model/accounts/permissions.ts';
import type { Claims } from '../../sdk/model/accounts/user.ts';
import { isApiKey } from '../../sdk/model/api-keys/api-key.ts';
import { NEEDS_PERSON } from '../../sdk/model/api-keys/needs-person.ts';
import { StorylensError } from '../../sdk/model/errors/error.ts';
import type { Message } from '../../sdk/model/messages/message.ts';
import { msg } from '../../sdk/model/messages/message.ts';
import { admitKey } from '../api-keys/admit-key.ts';
import { CUSTOMERS_ONLY_HERE, hasLapsed } from '../customers/customer-records.ts';
import type { RequestContext } from '../operations/request-context.ts';
import { NO_CLAIMS, SESSIONS, type Session, USERS, type UserRecord } from './collections.ts';
import { readClaims } from './users.ts';

export const ACCOUNT_SUSPENDED = msg('error.account.suspended', 'This account has been suspended.');
const HOST_ONLY = msg('error.access.hostOnly', 'This can only be done on Storylens itself.');

/**
 * The person who is signed in. `requester` is the session's, not the request's: a token keeps its
 * limits wherever it goes.
 */
export interface Caller extends Owned {
  sessionId: string;
  audience: AudienceKind;
  grants: PermissionId[];
  claims: Claims;
  /** For a shop's customer: the one owner whom they may deal with. */
  customerOf?: string;
}

type Admission = AccessRule & { admitsSuspended?: true };

/** For what a suspension must not take away: seeing, downloading and deleting one's data. */
export function evenIfSuspended(access: AccessRule): Admission {
  return { ...access, admitsSuspended: true };
}

/** Who is calling, if `access` admits them. Stored documents decide, not the token's expiry. */
export async function admitCaller(context: RequestContext, access: Admission): Promise<Caller> {
  const { documents, token } = context;
  if (isApiKey(token)) {
    // First, so that a key which does not work at all is told that.
    await admitKey(token, context);
    throw new StorylensError('permission-denied', NEEDS_PERSON);
  }

  const session = await sessionOf(context);
  const user = session && (await documents.get(USERS, session.userId));
  if (!session || !user) throw new StorylensError('unauthenticated', access.refusal);
  if (!access.admitsSuspended) assertNotSuspended(user);

  const { id: sessionId, userId, requester, grants = [], customerOf } = session;
  const claims = user.isAnonymous ? NO_CLAIMS : await readClaims(documents, userId);
  const caller = {
    sessionId,
    userId,
    requester,
    grants,
    audience: audienceOf(user),
    claims,
    customerOf,
  };
  assertAdmitted(caller, access);
  return caller;
}

export function assertAdmitted(caller: Caller, access: AccessRule): void {
  if (caller.customerOf && !access.customers) {
    throw new StorylensError('permission-denied', CUSTOMERS_ONLY_HERE);
  }
  const refusal = admits(access, caller.audience)
    ? (partnerProblem(caller, access) ?? claimProblem(access, caller.claims))
    : access.refusal;
  if (refusal) throw new StorylensError('permission-denied', refusal);
}

export function assertNotSuspended({ suspended }: UserRecord): void {
  if (suspended) throw new StorylensError('permission-denied', ACCOUNT_SUSPENDED);
}

/** Why a partner's page may not do this for the caller, if it may not. */
export function partnerProblem(
  { audience, requester, grants }: Caller,
  access: AccessRule,
): Message | undefined {
  if (requester === undefined || admitsPartner(access, audience, grants)) return undefined;
  return typeof access.partners === 'object' ? permissionDenied(access.partners[0]) : HOST_ONLY;
}

async function sessionOf(context: RequestContext): Promise<Session | undefined> {
  const sessionId = context.token && (await context.tokens.verify(context.token));
  const session = sessionId ? await context.documents.get(SESSIONS, sessionId) : undefined;
  return session && (await isUsable(session, context)) ? session : undefined;
}

/** A customer's session is no wider on one site than on another, so it works on any. */
export async function isUsable(session: Session, context: RequestContext): Promise<boolean> {
  if (session.customerOf) return !(await hasLapsed(context.documents, session));
  return worksFrom(session, context);
}

/** A partner's page can use only what was made for it. */
export function worksFrom(made: Owned, { requester }: RequestContext): boolean {
  return requester === undefined || requester === made.requester;
}

/** For what no access rule covers, and must not be reachable from a partner's page. */
export function assertOnHost({ requester }: Pick<Owned, 'requester'>): void {
  if (requester !== undefined) throw new StorylensError('permission-denied', HOST_ONLY);
}
