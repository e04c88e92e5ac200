import type { Backend } from '../../../sdk/backend/backend.ts';
import { permissionsOf } from '../../../sdk/permissions/permissions.ts';

/** Asks, in a window on the host, to chat as the person's account. False if that came to nothing. */
export function askToChat(backend: Backend): Promise<boolean> {
  return permissionsOf(backend)
    .request({ chat: 'required', profile: 'optional' })
    .then(Boolean, () => false);
}
