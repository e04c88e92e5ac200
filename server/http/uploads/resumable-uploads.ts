import type { Readable } from 'node:stream';
import { may, ownerOf } from '../../../sdk/model/accounts/access.ts';
import { generateId, isId } from '../../../sdk/model/documents/ids.ts';
import { invalidField, StorylensError } from '../../../sdk/model/errors/error.ts';
import type { Media } from '../../../sdk/model/media/media.ts';
import { msg } from '../../../sdk/model/messages/message.ts';
import { DAY_MS } from '../../../sdk/model/time/durations.ts';
import { assertRecordedSize } from '../../../sdk/model/uploads/upload-state.ts';
import { isUnexpired, setExpiring } from '../../jobs/expiry.ts';
import { acceptUpload } from '../../media/accept-upload.ts';
import { mayReplaceUpload } from '../../media/media-holders.ts';
import { getOwnMedia, UPLOAD_SESSIONS, type UploadSession } from '../../media/media-records.ts';
import { assertFileSize } from '../../media/upload-limits.ts';
import { admitUpload, UploadMeter } from '../../media/upload-meter.ts';
import type { ActorContext } from '../../operations/operation.ts';
import type { PartialFiles } from '../../ports/files.ts';
import { appendBody } from './save-body.ts';
import { Turns } from './turns.ts';

const SESSION_LIFETIME_MS = DAY_MS;

/** One request of an upload. With none of the three set, it only asks how far the upload is. */
export interface UploadStep {
  chunk?: { offset: number; body: Readable };
  finalize: boolean;
  cancel: boolean;
}

export interface UploadProgress {
  status: 'active' | 'final' | 'cancelled';
  received: number;
  media?: Media;
}

/** Uploads in pieces. The size of the bytes so far is the progress. */
export class ResumableUploads {
  readonly #turns = new Turns();

  constructor(private readonly partialFiles: PartialFiles) {}

  async start(path: string, size: number, context: ActorContext): Promise<string> {
    assertFileSize(size, context.actor);
    await admitUpload(size, context);
    const id = generateId();
    const expiresAt = Date.now() + SESSION_LIFETIME_MS;
    const session = {
      id,
      ...ownerOf(context.actor),
      path,
      size,
      finished: false,
      fileKey: `incoming/${id}`,
      expiresAt,
    };
    await context.documents.transact(async (transaction) =>
      setExpiring(transaction, UPLOAD_SESSIONS, session),
    );
    return id;
  }

  async advance(id: string, step: UploadStep, context: ActorContext): Promise<UploadProgress> {
    // Before taking a turn, so that only its owner can interrupt an upload.
    await readSession(id, context);

    return this.#turns.take(id, async (signal) => {
      const session = await readSession(id, context);
      if (session.finished) return finalProgress(session, context);

      const held = await this.partialFiles.sizeOf(session.fileKey);
      const meter = new UploadMeter(context, { held, stated: session.size });
      try {
        if (step.cancel) return await cancel(session, meter, context);
        if (step.chunk) await this.#write(session, step.chunk, { held, meter, signal });
        const received = step.chunk ? await this.partialFiles.sizeOf(session.fileKey) : held;
        await meter.settleAt(received);
        if (!step.finalize) return { status: 'active', received };

        assertRecordedSize(received, session.size);
        await this.#accept(session, context);
      } catch (error) {
        await meter.settleAt(await this.partialFiles.sizeOf(session.fileKey));
        throw error;
      }
      await saveSession({ ...session, finished: true }, context);
      await context.files.remove(session.fileKey);
      return finalProgress(session, context);
    });
  }

  async #write(
    { fileKey, size }: UploadSession,
    { offset, body }: NonNullable<UploadStep['chunk']>,
    { held, meter, signal }: { held: number; meter: UploadMeter; signal: AbortSignal },
  ): Promise<void> {
    if (offset > held)
      throw invalidField(
        'X-Goog-Upload-Offset',
        msg('error.upload.offsetTooFar', 'Must be at most {received}.', { received: held }),
      );

    async function admit(bytes: number): Promise<void> {
      if (offset + bytes > size) assertRecordedSize(offset + bytes, size);
      await meter.chargeUpTo(offset + bytes);
    }
    // An earlier offset means that the client missed a reply, and sends again what has arrived.
    await this.partialFiles.writeAt(fileKey, offset, (localFile) =>
      appendBody(body, localFile, { signal, admit }),
    );
  }

  async #accept(session: UploadSession, context: ActorContext): Promise<void> {
    // The file will count as made through the page that began it, whichever finishes it.
    const uploader = { ...context.actor, requester: session.requester };
    const mayReplace = (earlier: Media): boolean => mayReplaceUpload(uploader, earlier);
    const file = await this.partialFiles.whole(session.fileKey);
    await acceptUpload(
      { ...session, file, mayReplace, picturesOnly: !uploader.mayAuthor },
      context,
    );
  }
}

async function readSession(id: string, { documents, actor }: ActorContext): Promise<UploadSession> {
  const session = isId(id) ? await documents.get(UPLOAD_SESSIONS, id) : undefined;
  if (isUnexpired(session) && may(actor, session)) return session;
  throw new StorylensError(
    'not-found',
    msg('error.upload.closed', 'This upload is no longer open. Start it again.'),
  );
}

function saveSession(session: UploadSession, { documents }: ActorContext): Promise<void> {
  return documents.transact(async (transaction) => transaction.set(UPLOAD_SESSIONS, session));
}

async function cancel(
  session: UploadSession,
  meter: UploadMeter,
  { documents, files }: ActorContext,
): Promise<UploadProgress> {
  // Two instances may both be asked to cancel, and only one may give the bytes back.
  const wasOpen = await documents.transact(async (transaction) => {
    const stored = await transaction.get(UPLOAD_SESSIONS, session.id);
    transaction.delete(UPLOAD_SESSIONS, session.id);
    return stored !== undefined;
  });
  await files.remove(session.fileKey);
  if (wasOpen) await meter.settleAt(0);
  return { status: 'cancelled', received: 0 };
}

async function finalProgress(
  session: UploadSession,
  context: ActorContext,
): Promise<UploadProgress> {
  const media = await getOwnMedia(context.documents, session.path, context.actor);
  return { status: 'final', received: session.size, media };
}
