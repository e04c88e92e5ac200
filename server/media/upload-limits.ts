import { may } from '../../sdk/model/accounts/access.ts';
import { ACCESS, withCustomers } from '../../sdk/model/accounts/audience.ts';
import { invalidField, StorylensError } from '../../sdk/model/errors/error.ts';
import { msg } from '../../sdk/model/messages/message.ts';
import { fileSizeProblem } from '../../sdk/model/stories/quotas.ts';
import { assertNotRoot, parseUploadPath } from '../../sdk/model/uploads/upload-path.ts';
import type { AdmittedActor } from '../accounts/actor.ts';
import { findHeir } from '../accounts/former-guests.ts';
import type { ActorContext } from '../operations/operation.ts';

/** Whom the upload routes let in. */
export const UPLOADING = { access: withCustomers(ACCESS.upload), action: 'uploadFiles' } as const;

export async function assertMayUploadTo(
  path: string,
  { actor, documents }: ActorContext,
): Promise<void> {
  assertNotRoot(path);
  const target = parseUploadPath(path);
  if (!target)
    throw invalidField(
      'name',
      msg('error.upload.badName', 'Must be {shape}.', { shape: 'story/{userId}/{name}' }),
    );

  // An upload that began before its guest signed in is tried again under the guest's path.
  const ownerId = (await findHeir(documents, target.folder))?.userId ?? target.folder;
  if (!may(actor, { userId: ownerId, requester: actor.requester })) {
    throw new StorylensError(
      'permission-denied',
      msg('error.upload.otherFolder', 'Files can only be uploaded to your own folder.'),
    );
  }
}

export function assertFileSize(bytes: number, actor: AdmittedActor): void {
  const problem = fileSizeProblem(bytes, actor.quota);
  if (problem) throw new StorylensError('invalid-argument', problem);
}
