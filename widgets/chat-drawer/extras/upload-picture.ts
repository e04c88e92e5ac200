import type { WritableAtom } from 'nanostores';
import type { Backend } from '../../../sdk/backend/backend.ts';
import { mediaFilesOf } from '../../../sdk/media/media.ts';
import { hasCode, refusal } from '../../../sdk/model/errors/error.ts';
import { guessMediaKind } from '../../../sdk/model/media/file-name.ts';
import { refuseAsPicture } from '../../../sdk/model/media/picture-refusals.ts';
import { msg } from '../../../sdk/model/messages/message.ts';

const NOT_A_PICTURE = msg('chat.notPicture', 'Only pictures can be sent.');

export interface PictureUpload {
  path: string;
  size: number;
  /** Absent once it has arrived, while the server works on it. */
  sentBytes?: number;
  cancel(): void;
}

/** Lists it in `$uploads` while it is on its way. Gives its path, or nothing if it was cancelled. */
export async function uploadPicture(
  backend: Backend,
  file: File,
  $uploads: WritableAtom<PictureUpload[]>,
): Promise<string | undefined> {
  if (guessMediaKind(file) === 'video') throw refusal(NOT_A_PICTURE);

  // An agent may not upload to a brand. The picture passes to it when it is sent.
  const files = mediaFilesOf(backend.personal ?? backend);
  const picture = await files.resize(file);
  const task = await files.upload(picture, { defaultExtension: 'jpg' });
  const { path } = task;
  const waiting = new AbortController();
  const cancel = (): unknown => task.cancel() || waiting.abort();
  $uploads.set([...$uploads.get(), { path, size: picture.size, cancel }]);

  function showProgress(sentBytes?: number): void {
    $uploads.set($uploads.get().map((one) => (one.path === path ? { ...one, sentBytes } : one)));
  }

  try {
    task.$progress.subscribe(({ sentBytes }) => showProgress(sentBytes));
    await task.done;
    showProgress();
    const { kind } = await files.process(path, { signal: waiting.signal });
    if (kind !== 'image') throw refusal(NOT_A_PICTURE);
    return path;
  } catch (error) {
    if (hasCode(error, 'cancelled') || waiting.signal.aborted) return undefined;
    return refuseAsPicture(error);
  } finally {
    $uploads.set($uploads.get().filter((one) => one.path !== path));
  }
}
