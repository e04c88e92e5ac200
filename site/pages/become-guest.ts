import { client } from '../client.ts';

/** Somebody who watches here gets a collection, which needs a user. Watching does not. */
export function becomeGuest(): void {
  client.auth.ensureUser().catch(() => undefined);
}
