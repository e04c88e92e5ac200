import {
  type AccessRule,
  type AudienceKind,
  admits,
  admitsPartner,
  audienceOf,
} from '../../sdk/model/audience.ts';
import { StorylensError } from '../../sdk/model/error.ts';
import { type Quota, quotaOf } from '../../sdk/model/limits.ts';
import { MESSAGES } from '../../sdk/model/messages.ts';
import type { Owned } from '../../sdk/model/ownership.ts';
import type { PermissionId } from '../../sdk/model/permissions.ts';
import type { RequestContext } from '../operations/request-context.ts';
import { CLAIMS, SESSIONS, type Session, USERS } from './collections.ts';

/** `requester` is the session's, not the request's: a token keeps its limits wherever it goes. */
export interface Caller extends Owned {
  sessionId: string;
  audience: AudienceKind;
  grants: PermissionId[];
  quota: Quota;
}

/** Who is calling, if `access` admits them. Stored documents decide, not the token's expiry. */
export async function admitCaller(context: RequestContext, access: AccessRule): Promise<Caller> {
  const { documents } = context;
  const session = await sessionOf(context);
  const user = session && (await documents.get(USERS, session.userId));
  if (!session || !user) throw new StorylensError('unauthenticated', access.refusal);

  const { id: sessionId, userId, requester, grants = [] } = session;
  const claims = user.isAnonymous ? undefined : await documents.get(CLAIMS, userId);
  const caller = {
    sessionId,
    userId,
    requester,
    grants,
    audience: audienceOf(user),
    quota: quotaOf(user, claims),
  };
  assertAdmitted(caller, access);
  return caller;
}

export function assertAdmitted({ audience, requester, grants }: Caller, access: AccessRule): void {
  if (!admits(access, audience)) throw new StorylensError('permission-denied', access.refusal);
  if (requester === undefined || admitsPartner(access, audience, grants)) return;

  if (!access.partners) throw hostOnly();
  throw new StorylensError('permission-denied', MESSAGES.permissionDenied(access.partners));
}

async function sessionOf(context: RequestContext): Promise<Session | undefined> {
  const sessionId = context.token && (await context.tokens.verify(context.token));
  const session = sessionId ? await context.documents.get(SESSIONS, sessionId) : undefined;
  return session && worksFrom(session, context) ? session : undefined;
}

/** A partner's page can use only what was made for it. */
export function worksFrom(made: Owned, { requester }: RequestContext): boolean {
  return requester === undefined || requester === made.requester;
}

/** For operations that need no session, but must not be reachable from a partner's page. */
export function assertOnHost({ requester }: RequestContext): void {
  if (requester !== undefined) throw hostOnly();
}

function hostOnly(): StorylensError {
  return new StorylensError('permission-denied', 'This can only be done on Storylens itself.');
}
