import { z } from 'zod';
import { API_KEY_LIMITS, type ApiKey, type NewApiKey } from '../model/api-keys/api-key.ts';
import { msg } from '../model/messages/message.ts';
import { role } from './brands.ts';
import { id } from './fields.ts';
import { type Empty, takes } from './operation.ts';
import { requiredLine } from './promotion-fields.ts';
import { because } from './reasons.ts';
import { creates } from './saving.ts';

/** API keys. A key lets a server act for an account or brand, in a role, with nobody signed in. */
export const apiKeyOperations = {
  /**
   * Create an API key. Only this reply holds the key itself. If the reply is lost, the same `saveId`
   * gives the same key, for an hour or until the key is first used.
   * @throws resource-exhausted The owner has as many keys as they may.
   * @throws already-exists The key of that `saveId` cannot be shown again.
   */
  createApiKey: creates(
    z.strictObject({
      /**
       * What it is for.
       * @example "Poster import"
       */
      name: requiredLine(
        API_KEY_LIMITS.nameLength,
        because(msg('error.apiKey.nameMissing', 'Give the key a name.')),
      ),
      /**
       * It decides what the key may do, as it would for a member of a brand.
       * @example "editor"
       */
      role,
    }),
  ).returns<NewApiKey>(),

  /** List API keys. Gives those that work, with the newest first. */
  listApiKeys: takes(z.strictObject({})).returns<{
    /** None of them holds the key itself. */
    items: ApiKey[];
  }>(),

  /** Revoke an API key. It stops working at once, and for good. What it made stays. */
  revokeApiKey: takes(
    z.strictObject({
      /** The key's id, which is not the key itself. */
      id,
    }),
  ).returns<Empty>(),
};
