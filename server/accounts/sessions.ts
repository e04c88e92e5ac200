import type { Credentials } from '../../sdk/contract/accounts.ts';
import { visibleTo } from '../../sdk/model/accounts/ownership.ts';
import type { Query } from '../../sdk/model/documents/document.ts';
import { generateId, isId } from '../../sdk/model/documents/ids.ts';
import { removeAt } from '../jobs/expiry.ts';
import type { DocumentReader, DocumentStore, Transaction } from '../ports/documents.ts';
import { eraseAll } from '../ports/drain.ts';
import type { Tokens } from '../ports/tokens.ts';
import { generateSecret, hashSecret, matchesHash } from '../secrets.ts';
import { SESSIONS, type Session } from './collections.ts';

export interface OpenSession {
  session: Session;
  refreshToken: string;
}

export function openSession(
  transaction: Transaction,
  owner: Omit<Session, 'id' | 'refreshHash' | 'create'>,
): OpenSession {
  const secret = generateSecret();
  const session = {
    ...owner,
    id: generateId(),
    refreshHash: hashSecret(secret),
    create: Date.now(),
  };
  transaction.set(SESSIONS, session);
  if (session.expiresAt) removeAt(transaction, SESSIONS, session.id, session.expiresAt);
  return { session, refreshToken: `${session.id}.${secret}` };
}

export async function findSession(
  documents: DocumentReader,
  refreshToken: string,
): Promise<Session | undefined> {
  const [sessionId, secret = ''] = refreshToken.split('.');
  const session = isId(sessionId) ? await documents.get(SESSIONS, sessionId) : undefined;
  return session && matchesHash(secret, session.refreshHash) ? session : undefined;
}

export async function credentialsFor(
  tokens: Tokens,
  { session, refreshToken }: OpenSession,
  { isAnonymous }: { isAnonymous: boolean },
): Promise<Credentials> {
  return { userId: session.userId, isAnonymous, refreshToken, ...(await tokens.issue(session)) };
}

export function endSessions(documents: DocumentStore, userId: string): Promise<void> {
  return eraseAll(documents, { from: SESSIONS, where: visibleTo({ userId }) });
}

/** A query for exactly one session, which is how a single document is watched. */
export async function querySession(
  reader: DocumentReader,
  sessionId: string,
): Promise<Query<Session>> {
  const refreshHash = (await reader.get(SESSIONS, sessionId))?.refreshHash ?? '';
  return { from: SESSIONS, where: [['refreshHash', '==', refreshHash]], limit: 1 };
}
