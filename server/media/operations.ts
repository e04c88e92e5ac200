import { ACCESS, withCustomers } from '../../sdk/model/accounts/audience.ts';
import type { Media, MediaStatus } from '../../sdk/model/media/media.ts';
import { msg } from '../../sdk/model/messages/message.ts';
import { HOUR_MS } from '../../sdk/model/time/durations.ts';
import { type ActorContext, ownerOperation } from '../operations/operation.ts';
import type { RateLimit } from '../ports/rate-limiter.ts';
import { presentMedia } from './media-addresses.ts';
import { getOwnMedia } from './media-records.ts';
import { rebuildIfDamaged } from './missing-files.ts';
import { TRANSCODE_REQUESTS } from './process-media.ts';
import { startProcessing } from './start-processing.ts';
import { encodingOf } from './text-encoding.ts';

const TEXT_FILES: RateLimit = {
  name: 'text files',
  allowance: 300,
  windowMs: HOUR_MS,
  refusal: msg(
    'error.limit.textFiles',
    'Too many files have been sent from this network. Please try again later.',
  ),
};

export const getMedia = ownerOperation(
  'getMedia',
  withCustomers(ACCESS.files),
  'uploadFiles',
  ({ path }, context) => statusOrStart(path, context, { retryFailed: false }),
);

export const transcode = ownerOperation(
  'transcode',
  ACCESS.stories,
  'uploadFiles',
  async ({ path }, context) => {
    await context.limiter.spend(TRANSCODE_REQUESTS, context.address);
    await rebuildIfDamaged(await getOwnMedia(context.documents, path, context.actor), context);
    return statusOrStart(path, context, { retryFailed: true });
  },
);

export const guessEncoding = ownerOperation(
  'guessEncoding',
  ACCESS.stories,
  'uploadFiles',
  async ({ sample }, context) => {
    await context.limiter.spend(TEXT_FILES, context.address);
    return { encoding: await encodingOf(Buffer.from(sample, 'base64')) };
  },
);

async function statusOrStart(
  path: string,
  { documents, actor, host }: ActorContext,
  { retryFailed }: { retryFailed: boolean },
): Promise<MediaStatus> {
  const standingStatus = ({ status }: Media): Media['status'] =>
    retryFailed && status?.state === 'failed' ? undefined : status;

  // A plain read first: a client that keeps asking must not lock the record against its job.
  const status =
    standingStatus(await getOwnMedia(documents, path, actor)) ??
    (await documents.transact(async (transaction) => {
      const media = await getOwnMedia(transaction, path, actor);
      return standingStatus(media) ?? startProcessing(transaction, media).status;
    }));
  return presentMedia(status, host);
}
