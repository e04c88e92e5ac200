import { ACCESS } from '../../sdk/model/audience.ts';
import type { MediaStatus } from '../../sdk/model/media.ts';
import { type CallerContext, operation } from '../operations/operation.ts';
import { presentMedia } from './media-addresses.ts';
import { getOwnMedia } from './media-records.ts';
import { startProcessing, TRANSCODE_REQUESTS } from './process-media.ts';

export const getMedia = operation('getMedia', ACCESS.files, ({ path }, context) =>
  statusOrStart(path, context, { retryFailed: false }),
);

export const transcode = operation('transcode', ACCESS.stories, async ({ path }, context) => {
  await context.limiter.spend(TRANSCODE_REQUESTS, context.address);
  return statusOrStart(path, context, { retryFailed: true });
});

async function statusOrStart(
  path: string,
  { documents, caller, host }: CallerContext,
  { retryFailed }: { retryFailed: boolean },
): Promise<MediaStatus> {
  const status = await documents.transact(async (transaction) => {
    const media = await getOwnMedia(transaction, path, caller);
    const startAgain = retryFailed && media.status?.state === 'failed';
    return media.status && !startAgain ? media.status : startProcessing(transaction, media).status;
  });
  return presentMedia(status, host);
}
