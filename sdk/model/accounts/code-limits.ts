import { MINUTE_MS } from '../time/durations.ts';

export const CODE_LIFETIME_MS = 10 * MINUTE_MS;

/** How many earlier requests a code may also be checked against. */
export const MAX_EARLIER_REQUESTS = 4;
