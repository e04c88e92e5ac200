import { stat } from 'node:fs/promises';
import { Audience } from '../../sdk/model/audience.ts';
import { MEDIA } from '../../sdk/model/collections.ts';
import { DAY_MS } from '../../sdk/model/durations.ts';
import { invalidField, StorylensError } from '../../sdk/model/error.ts';
import { generateId } from '../../sdk/model/ids.ts';
import { fileSizeProblem } from '../../sdk/model/limits.ts';
import type { Media } from '../../sdk/model/media.ts';
import { canSee, type Owned } from '../../sdk/model/ownership.ts';
import { assertNotRoot, parseUploadPath } from '../../sdk/model/upload-path.ts';
import type { Caller } from '../accounts/caller.ts';
import { findHeir } from '../accounts/former-guests.ts';
import { readUser } from '../accounts/users.ts';
import type { CallerContext } from '../operations/operation.ts';
import type { Transaction } from '../ports/documents.ts';
import type { RateLimit } from '../ports/rate-limiter.ts';
import type { Services } from '../ports/services.ts';
import { idFor } from '../secrets.ts';
import { sniffContentType } from './content-type.ts';
import { originalKey } from './media-records.ts';
import { startProcessing } from './process-media.ts';
import { removeIfUnused } from './unused-media.ts';

const GIGABYTE = 1024 ** 3;

/** A tiny file still costs a record and a job. */
const SMALLEST_CHARGE_BYTES = 1024 ** 2;

function dailyBytes(name: string, gigabytes: number): RateLimit {
  return {
    name,
    allowance: gigabytes * GIGABYTE,
    windowMs: DAY_MS,
    refusal: 'Too much has been uploaded today. Please try again tomorrow.',
  };
}

const PER_ACCOUNT = dailyBytes('uploads per account', 20);
const PER_GUEST = dailyBytes('uploads per guest', 1);
const PER_GUEST_ADDRESS = dailyBytes('guest uploads per address', 5);
const ALL_GUESTS = dailyBytes('all guest uploads', 50);

export async function assertMayUploadTo(
  path: string,
  { caller, documents }: CallerContext,
): Promise<void> {
  assertNotRoot(path);
  const target = parseUploadPath(path);
  if (!target) throw invalidField('name', 'Must be story/{userId}/{name}.');

  // An upload that began before its guest signed in is tried again under the guest's path.
  const ownerId = (await findHeir(documents, target.userId))?.userId ?? target.userId;
  if (ownerId !== caller.userId) {
    throw new StorylensError('permission-denied', 'Files can only be uploaded to your own folder.');
  }
}

export function assertFileSize(bytes: number, caller: Caller): void {
  const problem = fileSizeProblem(bytes, caller.quota);
  if (problem) throw new StorylensError('invalid-argument', problem);
}

/** Guests cost nothing to make, so they are also limited by address and all together. */
export async function chargeUpload(bytes: number, context: CallerContext): Promise<void> {
  const { caller, limiter, address } = context;
  assertFileSize(bytes, caller);

  const cost = Math.max(bytes, SMALLEST_CHARGE_BYTES);
  if (caller.audience === Audience.authenticated) {
    return limiter.spend(PER_ACCOUNT, caller.userId, cost);
  }
  await limiter.spend(PER_GUEST, caller.userId, cost);
  await limiter.spend(PER_GUEST_ADDRESS, address, cost);
  await limiter.spend(ALL_GUESTS, '', cost);
}

export interface ArrivedFile extends Owned {
  path: string;
  /** It is moved into the file store. */
  localFile: string;
}

/** Stores a whole upload and its record, in place of any earlier one at that path. */
export async function acceptUpload(
  { userId, requester, path, localFile }: ArrivedFile,
  { documents, files }: Services,
): Promise<Media> {
  const upload = {
    id: idFor(path),
    userId,
    requester,
    path,
    generation: generateId(),
    size: (await stat(localFile)).size,
    contentType: await sniffContentType(localFile),
    uploadDate: Date.now(),
  };
  await files.put(originalKey(upload), localFile);

  try {
    const { media, replaced } = await documents.transact((transaction) =>
      record(transaction, upload),
    );
    if (replaced) await files.remove(originalKey(replaced));
    return media;
  } catch (error) {
    if (error instanceof StorylensError) await files.remove(originalKey(upload));
    throw error;
  }
}

async function record(
  transaction: Transaction,
  upload: Omit<Media, 'storyIds' | 'outputKeys'>,
): Promise<{ media: Media; replaced?: Media }> {
  // An upload takes long enough for its owner to be deleted meanwhile.
  await readUser(transaction, upload.userId);
  const replaced = await transaction.get(MEDIA, upload.id);
  if (replaced && !canSee(upload, replaced)) {
    throw new StorylensError('permission-denied', 'That name is taken. Upload it under another.');
  }

  const media = {
    ...upload,
    storyIds: replaced?.storyIds ?? [],
    holders: replaced?.holders,
    outputKeys: replaced?.outputKeys ?? [],
  };
  // A story may be waiting for the file that this one replaces.
  if (media.storyIds.length > 0) startProcessing(transaction, media);
  else transaction.set(MEDIA, media);
  removeIfUnused(transaction, media.path);
  return { media, replaced };
}
