import { hasCode, StorylensError } from '../errors/error.ts';
import { msg } from '../messages/message.ts';

/** What a thing remembers of its last save. One that an earlier release stored has neither. */
export interface Revised {
  /** Counts its saves. Send it with a change, so as not to overwrite somebody else's. */
  revision?: number;
  /** The `saveId` of its last save. */
  saveId?: string;
}

/** What a call says of the save that it is a try of. */
export interface Save {
  /** Made by the caller. Calls that share it are tries of one save, whatever else they say. */
  saveId?: string;
  /** The revision that was edited. Without it, the save overwrites whatever is there. */
  revision?: number;
}

/** Whether somebody else has saved since. A try whose reply was lost leaves a save behind only itself. */
export function isStale({ revision, saveId }: Save, stored: Revised): boolean {
  if (revision === undefined || revision === (stored.revision ?? 0)) return false;
  return saveId === undefined || saveId !== stored.saveId;
}

export function staleSave(): StorylensError {
  return new StorylensError(
    'aborted',
    msg('error.staleSave', 'This was changed elsewhere in the meantime, so nothing was saved.'),
    { field: 'revision' },
  );
}

export function isStaleSave(cause: unknown): boolean {
  return hasCode(cause, 'aborted') && cause.details.field === 'revision';
}
