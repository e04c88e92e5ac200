import { ensureOwner } from '../auth/ensure-owner.ts';
import type { Backend } from '../backend/backend.ts';
import { call } from '../backend/call.ts';
import { retrying } from '../backend/retry.ts';
import { hasCode } from '../model/errors/error.ts';
import { contentName } from '../model/uploads/content-name.ts';
import { MAX_OPERATION_RETRY_MS } from '../model/uploads/upload-pacing.ts';
import { formatUploadPath } from '../model/uploads/upload-path.ts';
import { UploadTask } from './upload-task.ts';

export interface UploadOnceOptions {
  /** From 0 to 1. It is not called for a file that is there already. */
  onProgress?(progress: number): void;
}

export async function uploadOnce(
  backend: Backend,
  file: Blob,
  { onProgress }: UploadOnceOptions = {},
): Promise<string> {
  const name = contentName(await digestOf(file));
  const path = formatUploadPath({ folder: await ensureOwner(backend), name });
  if (await retrying(() => isUsable(backend, path), MAX_OPERATION_RETRY_MS)) return path;

  const task = new UploadTask(backend, path, file);
  const stop = task.$progress.subscribe(({ sentBytes }) =>
    onProgress?.(sentBytes / (file.size || 1)),
  );
  await task.done.finally(stop);
  return path;
}

async function digestOf(file: Blob): Promise<string> {
  const digest = new Uint8Array(await crypto.subtle.digest('SHA-256', await file.arrayBuffer()));
  return [...digest].map((byte) => byte.toString(16).padStart(2, '0')).join('');
}

/** One that failed gets another try, since the fault may have been the server's. */
async function isUsable(backend: Backend, path: string): Promise<boolean> {
  try {
    return (await call(backend, 'getMedia', { path })).state !== 'failed';
  } catch (error) {
    if (hasCode(error, 'not-found')) return false;
    throw error;
  }
}
