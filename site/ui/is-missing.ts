import { StorylensError } from 'storylens';

/** Whether an address names nothing, as opposed to something that cannot be reached just now. */
export function isMissing(
  error: unknown,
): error is StorylensError & { code: 'not-found' | 'invalid-argument' } {
  return error instanceof StorylensError && ['not-found', 'invalid-argument'].includes(error.code);
}
