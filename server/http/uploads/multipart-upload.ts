import { createReadStream, createWriteStream } from 'node:fs';
import type { IncomingHttpHeaders } from 'node:http';
import { join } from 'node:path';
import type { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { ownerOf } from '../../../sdk/model/accounts/access.ts';
import type { Media } from '../../../sdk/model/media/media.ts';
import { acceptUpload } from '../../media/accept-upload.ts';
import { mayReplaceUpload } from '../../media/media-holders.ts';
import { assertFileSize } from '../../media/upload-limits.ts';
import { admitUpload, UploadMeter } from '../../media/upload-meter.ts';
import type { ActorContext } from '../../operations/operation.ts';
import { wholeLocalFile } from '../../ports/whole-local-file.ts';
import { boundaryOf, locateContent, MAX_ENVELOPE_BYTES } from './multipart-envelope.ts';
import { appendBody } from './save-body.ts';

/** A whole file in one request. */
export async function receiveMultipart(
  body: Readable,
  headers: IncomingHttpHeaders,
  path: string,
  context: ActorContext,
): Promise<Media> {
  const { actor, files } = context;
  const boundary = boundaryOf(headers['content-type']);

  const checkSize = (bodyBytes: number): void =>
    assertFileSize(Math.max(1, bodyBytes - 2 * MAX_ENVELOPE_BYTES), actor);
  const stated = Number(headers['content-length']) || undefined;
  checkSize(stated ?? 0);
  await admitUpload(stated ?? 0, context);

  const meter = new UploadMeter(context, { stated });
  async function admit(bodyBytes: number): Promise<void> {
    checkSize(bodyBytes);
    await meter.chargeUpTo(bodyBytes);
  }

  async function receiveInto(scratch: string): Promise<Media> {
    const bodyFile = join(scratch, 'body');
    await appendBody(body, bodyFile, { admit });

    const { start, end } = await locateContent(bodyFile, boundary);
    assertFileSize(end - start, actor);

    const localFile = join(scratch, 'content');
    await pipeline(
      createReadStream(bodyFile, { start, end: end - 1 }),
      createWriteStream(localFile),
    );
    const mayReplace = (earlier: Media): boolean => mayReplaceUpload(actor, earlier);
    const file = await wholeLocalFile(localFile, files);
    const picturesOnly = !actor.mayAuthor;
    return acceptUpload({ ...ownerOf(actor), path, file, mayReplace, picturesOnly }, context);
  }

  let media: Media | undefined;
  try {
    media = await files.withScratchFolder(receiveInto);
    return media;
  } finally {
    await meter.settleAt(media?.size ?? 0);
  }
}
