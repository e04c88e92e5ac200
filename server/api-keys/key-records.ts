import type { Owned } from '../../sdk/model/accounts/ownership.ts';
import type { ApiKey } from '../../sdk/model/api-keys/api-key.ts';
import type { MadeByMember } from '../../sdk/model/brands/brand.ts';
import type { Collection } from '../../sdk/model/documents/document.ts';
import { anyIn, type Belongings } from '../accounts/belongings.ts';
import { USERS } from '../accounts/collections.ts';
import type { Expiring } from '../jobs/expiry.ts';
import type { DocumentReader, Index } from '../ports/documents.ts';
import { eraseAll, readAll, type Selection } from '../ports/drain.ts';

/** Its id is the start of its hash, so a request finds it with one read. */
export interface KeyRecord extends Omit<ApiKey, 'maker'>, Owned {
  hash: string;
  madeBy?: string;
}

export const API_KEYS: Collection<KeyRecord> = { path: 'apiKeys' };

/** What is kept so that a revoked key can be told from a mistyped one, and named in a log. */
export const REVOKED_KEYS: Collection<Expiring & Owned & { name: string }> = {
  path: 'revokedApiKeys',
};

export const API_KEY_INDEXES: Index[] = [
  { collection: 'apiKeys', equal: ['userId'], orderBy: ['time', 'desc'] },
  { collection: 'revokedApiKeys', equal: ['userId'] },
];

export function keysOwnedBy(ownerId: string): Selection<KeyRecord> {
  return { from: API_KEYS, where: [['userId', '==', ownerId]], orderBy: ['time', 'desc'] };
}

export async function presentKey(reader: DocumentReader, record: KeyRecord): Promise<ApiKey> {
  const { id, name, role, ending, time, lastUsedAt, madeBy } = record;
  const person = madeBy ? await reader.get(USERS, madeBy) : undefined;
  const maker = person?.name ?? person?.email ?? person?.phone;
  return { id, name, role, ending, time, lastUsedAt, maker };
}

export async function nameOfKey(reader: DocumentReader, id: string): Promise<string | undefined> {
  return ((await reader.get(API_KEYS, id)) ?? (await reader.get(REVOKED_KEYS, id)))?.name;
}

export async function listKeys(reader: DocumentReader, ownerId: string): Promise<ApiKey[]> {
  const records = await readAll(reader, keysOwnedBy(ownerId));
  return Promise.all(records.map((record) => presentKey(reader, record)));
}

export async function apiKeysMadeBy(
  reader: DocumentReader,
  ownerId: string,
  userId: string,
): Promise<MadeByMember[]> {
  const records = await readAll(reader, keysOwnedBy(ownerId));
  return records
    .filter(({ madeBy }) => madeBy === userId)
    .map(({ id, name }) => ({ kind: 'apiKey', id, name }));
}

export const apiKeyBelongings: Belongings = {
  name: 'apiKeys',
  of: 'owner',
  holds: anyIn(keysOwnedBy),

  async erase(ownerId, { documents }) {
    await eraseAll(documents, keysOwnedBy(ownerId));
    await eraseAll(documents, { from: REVOKED_KEYS, where: [['userId', '==', ownerId]] });
  },

  export: (ownerId, { documents }) => listKeys(documents, ownerId),
};
