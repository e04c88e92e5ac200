import type { RateLimit } from '../../server/ports/rate-limiter.ts';
import { onFirebase } from './backend.ts';

/**
 * Gives the number of calls that a subject may still make. That is the whole allowance, except on
 * Firebase: each call is dear there, so all but `callsOnFirebase` are spent in one go.
 */
export async function callsLeft(
  server,
  limit: Omit<RateLimit, 'refusal'>,
  subject: string,
  callsOnFirebase: number,
) {
  if (!onFirebase) return limit.allowance;
  await server.running.services.limiter.spend(limit, subject, limit.allowance - callsOnFirebase);
  return callsOnFirebase;
}
