import { StorylensError } from '../model/errors/error.ts';
import { msg } from '../model/messages/message.ts';

export function unreachable(): StorylensError {
  return new StorylensError(
    'unavailable',
    msg('ui.offline', 'Storylens cannot be reached. Check your connection.'),
  );
}

/** For a `catch`, where any failure means the same. */
export function lost(): never {
  throw unreachable();
}
