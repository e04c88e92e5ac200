import type { Input, OperationName, Result } from '../contract/index.ts';
import { generateId } from '../model/documents/ids.ts';
import type { Save } from '../model/documents/revision.ts';
import type { Backend } from './backend.ts';
import { call } from './call.ts';
import { withResend } from './resend.ts';

/** These know a request that they have carried out by a field of their own, not by `saveId`. */
const ID_FIELDS = {
  addTp: 'id',
  redeemGift: 'redemptionId',
  saveStory: 'storyId',
  sendMessage: 'messageId',
} as const;

/** The operations that are declared with `creates` or `edits`, and those above. */
type Saving =
  | { [Name in OperationName]: 'saveId' extends keyof Input<Name> ? Name : never }[OperationName]
  | keyof typeof ID_FIELDS;

/** The last argument of a method that saves. Give the same `saveId` to try the same save again. */
export type SaveOptions = Pick<Save, 'saveId'>;

/**
 * As `call`, but with an id for the request, and so it can send once more after a lost reply.
 * An id that it has to make ends with the call: only the caller can tell a retry from a new request.
 */
export async function callWithId<Name extends Saving>(
  backend: Backend,
  name: Name,
  input: Input<Name>,
): Promise<Result<Name>> {
  const field = ID_FIELDS[name as keyof typeof ID_FIELDS] ?? 'saveId';
  const given = input as Record<string, unknown>;
  const request = { ...given, [field]: given[field] ?? generateId() } as Input<Name>;
  return withResend(() => call(backend, name, request));
}
