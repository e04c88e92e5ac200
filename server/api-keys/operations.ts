import { createHmac } from 'node:crypto';
import { may } from '../../sdk/model/accounts/access.ts';
import { ACCESS } from '../../sdk/model/accounts/audience.ts';
import { API_KEY_LIMITS, API_KEY_PREFIX } from '../../sdk/model/api-keys/api-key.ts';
import { StorylensError } from '../../sdk/model/errors/error.ts';
import { msg } from '../../sdk/model/messages/message.ts';
import { DAY_MS, HOUR_MS } from '../../sdk/model/time/durations.ts';
import { forAuthors } from '../accounts/actor.ts';
import { doneBy } from '../events/done-by.ts';
import { emit } from '../events/emit.ts';
import { setExpiring } from '../jobs/expiry.ts';
import { type ActorContext, ownerOperation } from '../operations/operation.ts';
import type { DocumentReader } from '../ports/documents.ts';
import { generateSecret, hashSecret, idFor, installationSecret } from '../secrets.ts';
import {
  API_KEYS,
  type KeyRecord,
  keysOwnedBy,
  listKeys,
  presentKey,
  REVOKED_KEYS,
} from './key-records.ts';

/** After this, a revoked key is answered as an unknown one. */
const REVOCATION_KEPT_MS = 365 * DAY_MS;

const SHOWN_ONCE = msg(
  'error.apiKey.shownOnce',
  'That key has been made already, and cannot be shown again.',
);
const TOO_MANY = msg(
  'error.apiKey.tooMany',
  'You can have at most {count} API keys. Revoke one to make another.',
  { count: API_KEY_LIMITS.perOwner },
);

export const createApiKey = ownerOperation(
  'createApiKey',
  forAuthors(ACCESS.account),
  'editDeveloperSettings',
  async ({ name, role, saveId }, context) => {
    const { documents, actor } = context;
    const key = await keyFor(saveId ?? generateSecret(), context);
    const id = idFor(key);

    const record = await documents.transact(async (transaction) => {
      const earlier = await earlierTry(transaction, id);
      const count = await transaction.count(keysOwnedBy(actor.ownerId));
      if (!earlier && count >= API_KEY_LIMITS.perOwner) {
        throw new StorylensError('resource-exhausted', TOO_MANY);
      }
      const made = {
        id,
        hash: hashSecret(key),
        ending: key.slice(-4),
        name,
        role,
        userId: actor.ownerId,
        madeBy: actor.personId,
        time: earlier?.time ?? Date.now(),
      };
      transaction.set(API_KEYS, made);
      emit(transaction, { type: 'key.created', ...doneBy(actor), apiKeyId: id, role });
      return made;
    });
    return { ...(await presentKey(documents, record)), key };
  },
);

/** Each try of a save comes to the same key. The `saveId` is not stored, so the data cannot give it. */
async function keyFor(saveId: string, { documents, actor }: ActorContext): Promise<string> {
  const secret = await installationSecret(documents, 'apiKeys');
  const save = JSON.stringify([saveId, actor.ownerId, actor.personId]);
  return API_KEY_PREFIX + createHmac('sha256', secret).update(save).digest('hex');
}

/** Refuses a try that comes too late to be after a lost reply. */
async function earlierTry(reader: DocumentReader, id: string): Promise<KeyRecord | undefined> {
  const earlier = await reader.get(API_KEYS, id);
  const isLate = earlier
    ? earlier.lastUsedAt || Date.now() - earlier.time > HOUR_MS
    : await reader.get(REVOKED_KEYS, id);
  if (isLate) throw new StorylensError('already-exists', SHOWN_ONCE);
  return earlier;
}

export const listApiKeys = ownerOperation(
  'listApiKeys',
  ACCESS.account,
  'editDeveloperSettings',
  async (_input, { documents, actor }) => ({ items: await listKeys(documents, actor.ownerId) }),
);

export const revokeApiKey = ownerOperation(
  'revokeApiKey',
  ACCESS.account,
  'editDeveloperSettings',
  ({ id }, { documents, actor }) =>
    documents.transact(async (transaction) => {
      const record = await transaction.get(API_KEYS, id);
      if (!record && may(actor, await transaction.get(REVOKED_KEYS, id))) return {};
      // Whoever gives a wrong id must not go away believing that a key is revoked.
      if (!may(actor, record)) {
        throw new StorylensError(
          'not-found',
          msg('error.apiKey.missing', 'There is no API key with that id.'),
        );
      }
      transaction.delete(API_KEYS, id);
      const { name, userId } = record;
      const expiresAt = Date.now() + REVOCATION_KEPT_MS;
      setExpiring(transaction, REVOKED_KEYS, { id, name, userId, expiresAt });
      emit(transaction, { type: 'key.revoked', ...doneBy(actor), apiKeyId: id });
      return {};
    }),
);
