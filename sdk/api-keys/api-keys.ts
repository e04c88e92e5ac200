import { call } from '../backend/call.ts';
import { callWithId } from '../backend/call-with-id.ts';
import { perBackend } from '../backend/per-backend.ts';
import type { Input } from '../contract/index.ts';
import type { ApiKey, NewApiKey } from '../model/api-keys/api-key.ts';

/** The keys of the account or brand that a client acts for. They take an admin who is signed in. */
export interface ApiKeys {
  list(): Promise<{ items: ApiKey[] }>;
  /** Only this result holds the key itself. */
  create(fields: Input<'createApiKey'>): Promise<NewApiKey>;
  revoke(id: string): Promise<void>;
}

export const apiKeysOf = perBackend(
  (backend): ApiKeys => ({
    list: () => call(backend, 'listApiKeys', {}),
    create: (fields) => callWithId(backend, 'createApiKey', fields),
    async revoke(id) {
      await call(backend, 'revokeApiKey', { id });
    },
  }),
);
