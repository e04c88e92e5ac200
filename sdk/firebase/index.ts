import { parts as bundled } from './bundled-parts.ts';
import { parts } from './parts.ts';

/**
 * Lets every client and widget of this package sign in to a host that runs on Firebase. Call it
 * once, before they are used. Each part of the `firebase` package loads when it is first needed,
 * and none does for an embedded host.
 */
export function enableFirebase(): void {
  Object.assign(parts, bundled);
}
