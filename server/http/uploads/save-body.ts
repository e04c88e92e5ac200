import { createWriteStream } from 'node:fs';
import type { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';

interface SaveOptions {
  /** Told the running total before each piece is written. It throws to refuse the rest. */
  checkSize(bytes: number): void;
  signal?: AbortSignal;
}

/** Appends a request's body to a file, never holding more than a piece of it in memory. */
export async function appendBody(
  body: Readable,
  file: string,
  { checkSize, signal }: SaveOptions,
): Promise<void> {
  async function* measured(): AsyncGenerator<Buffer> {
    let total = 0;
    // The connection must outlive a refusal, or the client would never hear the reason.
    for await (const piece of body.iterator({ destroyOnReturn: false })) {
      total += piece.length;
      checkSize(total);
      yield piece;
    }
  }

  const cutOff = (): void => void body.destroy();
  signal?.throwIfAborted();
  signal?.addEventListener('abort', cutOff);
  try {
    await pipeline(measured, createWriteStream(file, { flags: 'a' }));
  } finally {
    signal?.removeEventListener('abort', cutOff);
  }
}
