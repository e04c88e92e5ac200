import { DAY_MS } from '../time/durations.ts';

export const CUSTOMER_LIMITS = {
  idLength: 255,
  tokenLength: 4000,
  /** The longest that a token may be valid, and how long a session lasts. */
  lifetimeMs: DAY_MS,
} as const;

/** What an owner can see of their secret after it was made. */
export interface CustomerSecretInfo {
  /**
   * Its last four characters.
   * @example "x7Qk"
   */
  ending: string;
  /** When it was made, in milliseconds since 1970. */
  create: number;
}
