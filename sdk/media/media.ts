import { ensureOwner } from '../auth/ensure-owner.ts';
import type { Backend } from '../backend/backend.ts';
import { call } from '../backend/call.ts';
import { perBackend } from '../backend/per-backend.ts';
import { retrying, waitToRetry } from '../backend/retry.ts';
import type { Input, Result } from '../contract/index.ts';
import { watchQuery } from '../live/watch-query.ts';
import { generateId } from '../model/documents/ids.ts';
import { StorylensError } from '../model/errors/error.ts';
import { guessMediaKind, uploadName } from '../model/media/file-name.ts';
import type { MediaOutput, MediaStatus } from '../model/media/media.ts';
import { msg } from '../model/messages/message.ts';
import { MAX_OPERATION_RETRY_MS, needsResumableUpload } from '../model/uploads/upload-pacing.ts';
import { formatUploadPath } from '../model/uploads/upload-path.ts';
import { bookmarksOf } from './bookmarks.ts';
import { resizePicture } from './pictures.ts';
import { type UploadOnceOptions, uploadOnce } from './upload-once.ts';
import { UploadTask } from './upload-task.ts';

export interface UploadOptions {
  /** The prop id that names the stored file. Without it, an interrupted upload is picked up. */
  id?: string;
  /** For a file whose name has none. By default it follows from the file's type. */
  defaultExtension?: string;
}

export interface ProcessingOptions {
  signal?: AbortSignal;
  /** From 0 to 1. */
  onProgress?(progress: number): void;
}

export interface MediaFiles {
  /** Starts an upload. With nobody signed in, it signs in a guest first. */
  upload(file: Blob & { name?: string }, options?: UploadOptions): Promise<UploadTask>;
  /** Gives a path that follows from the file's content, and sends the file unless it is there. */
  uploadOnce(file: Blob, options?: UploadOnceOptions): Promise<string>;
  /** Shrinks a large picture in the browser. Any other file comes back as it is. */
  resize: typeof resizePicture;

  /** Has an upload processed, and waits for the result. Rejects if the file cannot be used. */
  process(path: string, options?: ProcessingOptions): Promise<MediaOutput>;
  /** How to read a text file, given its start in base 64. */
  guessEncoding(start: Input<'guessEncoding'>): Promise<Result<'guessEncoding'>>;
}

const EXTENSION_BY_KIND = { video: 'mp4', image: 'jpg' };

export const mediaFilesOf = perBackend(
  (backend): MediaFiles => ({
    resize: resizePicture,

    guessEncoding: (start) => call(backend, 'guessEncoding', start),

    async upload(file, { id, defaultExtension } = {}) {
      const kind = guessMediaKind(file);
      const name = uploadName(
        id ?? generateId(),
        file.name ?? '',
        defaultExtension ?? (kind && EXTENSION_BY_KIND[kind]),
      );
      const ownerId = await ensureOwner(backend);
      const canResume = id === undefined && needsResumableUpload(file.size);
      const bookmark = canResume ? bookmarksOf(backend)(ownerId, file) : undefined;
      const path = bookmark?.found?.path ?? formatUploadPath({ folder: ownerId, name });
      return new UploadTask(backend, path, file, bookmark);
    },

    uploadOnce: (file, options) => uploadOnce(backend, file, options),

    async process(path, options = {}) {
      const ask = (): Promise<MediaStatus> => call(backend, 'getMedia', { path });
      let status = await retrying(ask, MAX_OPERATION_RETRY_MS, options);
      for (let round = 1; status.state === 'processing'; round++) {
        if (backend.ownerOfKey) await untilNextLook(round, status.progress, options);
        else await whenSettled(backend, path, options);
        // The live record holds addresses as stored. The call gives them as they are served.
        status = await retrying(ask, MAX_OPERATION_RETRY_MS, options);
      }
      if (status.state === 'failed')
        throw new StorylensError('invalid-argument', status.reason ?? status.error);

      const { state: _state, ...output } = status;
      return output;
    },
  }),
);

function cancelled(): StorylensError {
  return new StorylensError('cancelled', msg('ui.media.cancelled', 'The wait was cancelled.'));
}

/** A key has no live queries, so it asks again: soon for a picture, and then less often. */
async function untilNextLook(
  round: number,
  progress: number,
  { signal, onProgress }: ProcessingOptions,
): Promise<void> {
  onProgress?.(progress);
  await waitToRetry(Math.min(round * 100, 2000), signal);
  if (signal?.aborted) throw cancelled();
}

function whenSettled(
  backend: Backend,
  path: string,
  { signal, onProgress }: ProcessingOptions,
): Promise<void> {
  return new Promise((resolve, reject) => {
    const stop = watchQuery(
      backend,
      'myUpload',
      { path },
      {
        next([media]) {
          if (!media)
            return fail(
              new StorylensError(
                'not-found',
                msg('ui.media.gone', 'That file is no longer there.'),
              ),
            );
          const status = media.status ?? { state: 'processing', progress: 0 };
          if (status.state === 'processing') return onProgress?.(status.progress);

          finish();
          resolve();
        },
        // The work goes on at the server, and the query reconnects by itself.
        error: () => undefined,
      },
    );

    const cancel = (): void => fail(cancelled());
    signal?.addEventListener('abort', cancel);
    if (signal?.aborted) cancel();

    function finish(): void {
      stop();
      signal?.removeEventListener('abort', cancel);
    }
    function fail(error: StorylensError): void {
      finish();
      reject(error);
    }
  });
}
