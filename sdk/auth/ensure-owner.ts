import type { Backend } from '../backend/backend.ts';

/** Whose a new story or file will be: the brand's, the key's, or else the user's, who may be a new guest. */
export async function ensureOwner(backend: Backend): Promise<string> {
  return backend.brand ?? backend.ownerOfKey?.() ?? (await backend.identity()).ensureUser();
}
