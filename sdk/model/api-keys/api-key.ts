import type { Role } from '../brands/roles.ts';

/** What every key begins with, so that people and scanners know one when they see it. */
export const API_KEY_PREFIX = 'sl_key_';

export const API_KEY_LIMITS = { nameLength: 60, perOwner: 50 } as const;

/** An API key, as its owner's admins see it. It never holds the key itself. */
export interface ApiKey {
  /** What `revokeApiKey` takes. */
  id: string;
  /**
   * What it is for.
   * @example "Poster import"
   */
  name: string;
  /** It decides what the key may do. */
  role: Role;
  /**
   * The key's last four characters, to tell it from the others.
   * @example "9f2c"
   */
  ending: string;
  /** When it was made, in milliseconds since 1970. */
  time: number;
  /** The name or address of whoever made it. It is absent once they have deleted their account. */
  maker?: string;
  /** When it was last used, to within an hour. It is absent if it never was. */
  lastUsedAt?: number;
}

/** A key that has just been made. */
export interface NewApiKey extends ApiKey {
  /**
   * The key itself. Only its hash is stored, so keep it.
   * @example "sl_key_3b7e0c5d1a9f48e2b6c4d07a5e8f13927c6d2b0e4a1f59388d7c3e6b0a519f2c"
   */
  key: string;
}

/** Whether a token is meant as an API key. It may still be unknown. */
export function isApiKey(token: string | undefined): token is string {
  return token?.startsWith(API_KEY_PREFIX) ?? false;
}
