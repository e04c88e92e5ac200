import { StorylensError } from '../../sdk/model/errors/error.ts';
import { msg } from '../../sdk/model/messages/message.ts';
import { HOUR_MS } from '../../sdk/model/time/durations.ts';
import type { RequestContext } from '../operations/request-context.ts';
import { idFor, matchesHash } from '../secrets.ts';
import { API_KEYS, type KeyRecord, REVOKED_KEYS } from './key-records.ts';

const FROM_BROWSER = msg(
  'error.apiKey.fromBrowser',
  'An API key cannot be used from a browser, where anybody could read it. Call from your server, and replace this key if a page has held it.',
);
const REVOKED = msg(
  'error.apiKey.revoked',
  'This API key has been revoked. Make a new one on the Developers page.',
);

export function unknownKey(): StorylensError {
  return new StorylensError(
    'unauthenticated',
    msg(
      'error.apiKey.unknown',
      'This API key is not known here. Check that you copied all of it, and that it was made on this host.',
    ),
  );
}

/** The record of the key that a request carries. It is read each time, so revoking counts at once. */
export async function admitKey(key: string, context: RequestContext): Promise<KeyRecord> {
  const { documents, isFromBrowser } = context;
  if (isFromBrowser) throw new StorylensError('permission-denied', FROM_BROWSER);

  const id = idFor(key);
  const record = await documents.get(API_KEYS, id);
  if (!record || !matchesHash(key, record.hash)) {
    const isRevoked = await documents.get(REVOKED_KEYS, id);
    throw isRevoked ? new StorylensError('unauthenticated', REVOKED) : unknownKey();
  }
  if (!wasUsedLately(record)) await noteUse(id, context);
  return record;
}

function wasUsedLately({ lastUsedAt = 0 }: KeyRecord): boolean {
  return Math.abs(Date.now() - lastUsedAt) < HOUR_MS;
}

async function noteUse(id: string, { documents, log }: RequestContext): Promise<void> {
  await documents
    .transact(async (transaction) => {
      const record = await transaction.get(API_KEYS, id);
      if (record && !wasUsedLately(record)) {
        transaction.set(API_KEYS, { ...record, lastUsedAt: Date.now() });
      }
    })
    // A full disk must not stop a key from reading.
    .catch((error) => log.warn({ err: error }, 'use of a key not recorded'));
}
