import {
  type AccessRule,
  type AudienceKind,
  admits,
  audienceOf,
} from '../../sdk/model/audience.ts';
import { StorylensError } from '../../sdk/model/error.ts';
import { type Quota, quotaOf } from '../../sdk/model/limits.ts';
import type { RequestContext } from '../operations/request-context.ts';
import { SESSIONS, type Session, USERS } from './collections.ts';

export interface Caller {
  sessionId: string;
  userId: string;
  audience: AudienceKind;
  requester?: string;
  quota: Quota;
}

/** Who is calling, if `access` admits them. Stored documents decide, not the token's expiry. */
export async function admitCaller(context: RequestContext, access: AccessRule): Promise<Caller> {
  const { token, tokens, documents } = context;
  const sessionId = token && (await tokens.verify(token));
  const session = sessionId ? await documents.get(SESSIONS, sessionId) : undefined;
  const user =
    session && worksFrom(session, context) && (await documents.get(USERS, session.userId));
  if (!session || !user) throw new StorylensError('unauthenticated', access.refusal);

  const audience = audienceOf(user);
  if (!admits(access, audience)) throw new StorylensError('permission-denied', access.refusal);

  const { requester } = session;
  return { sessionId: session.id, userId: user.id, audience, requester, quota: quotaOf(user) };
}

/** A partner's page can use only a session that was made for it. */
export function worksFrom(session: Session, { requester }: RequestContext): boolean {
  return requester === undefined || requester === session.requester;
}
