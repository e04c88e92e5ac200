import { perBackend } from '../backend/per-backend.ts';
import { readReply } from '../backend/read-reply.ts';
import { lost } from '../backend/reply.ts';
import { OPENAPI_PATH, type OpenApi } from '../model/reference/openapi.ts';

const TIMEOUT_MS = 60_000;

/** What the host says of its own API. */
export interface Reference {
  /** Its OpenAPI document. */
  get(): Promise<OpenApi>;
}

export const referenceOf = perBackend(
  ({ host }): Reference => ({
    async get() {
      const signal = AbortSignal.timeout(TIMEOUT_MS);
      const response = await fetch(host + OPENAPI_PATH, { signal }).catch(lost);
      return readReply(response.status, await response.text().catch(lost));
    },
  }),
);
