import type { Credentials } from '../../sdk/contract/accounts.ts';
import { generateId, isId } from '../../sdk/model/ids.ts';
import type { DocumentReader, Transaction } from '../ports/documents.ts';
import type { Tokens } from '../ports/tokens.ts';
import { generateSecret, hashSecret, matchesHash } from '../secrets.ts';
import { SESSIONS, type Session } from './collections.ts';

export interface OpenSession {
  session: Session;
  refreshToken: string;
}

export function openSession(
  transaction: Transaction,
  owner: Pick<Session, 'userId' | 'requester'>,
): OpenSession {
  const secret = generateSecret();
  const session = {
    ...owner,
    id: generateId(),
    refreshHash: hashSecret(secret),
    create: Date.now(),
  };
  transaction.set(SESSIONS, session);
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
): Promise<Credentials> {
  return { userId: session.userId, idToken: await tokens.issue(session.id), refreshToken };
}
