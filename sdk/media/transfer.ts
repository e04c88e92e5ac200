import type { Backend, SessionStatus, TransferOptions } from '../backend/backend.ts';
import { withToken } from '../backend/call.ts';
import type { UploadedObject } from '../contract/media.ts';
import { hasCode } from '../model/errors/error.ts';
import {
  FIRST_CHUNK_BYTES,
  needsResumableUpload,
  nextChunkSize,
} from '../model/uploads/upload-pacing.ts';
import type { BookmarkSlot } from './bookmarks.ts';

/** Moves one file, a request at a time, and knows where to go on after any of them fails. */
export class Transfer {
  #session?: string;
  /** Unknown after a failure, until the server has said how much arrived. */
  #offset?: number;
  #chunkSize = FIRST_CHUNK_BYTES;

  constructor(
    private readonly backend: Backend,
    private readonly path: string,
    private readonly file: Blob,
    private readonly onProgress: (bytes: number) => void,
    private readonly bookmark?: BookmarkSlot,
  ) {
    this.#session = bookmark?.found?.session;
  }

  /** Sends the next piece. The last one gives the stored object. */
  async advance(signal: AbortSignal): Promise<UploadedObject | undefined> {
    return this.#asOwner((options) => this.#send({ ...options, signal }));
  }

  /** Tells the server that it may drop what it has. */
  async abandon(): Promise<void> {
    const session = this.#session;
    if (!session) return;
    const protocol = await this.backend.uploads();
    await this.#asOwner((options) => protocol.cancel(session, options));
  }

  async #asOwner<Result>(send: (options: TransferOptions) => Promise<Result>): Promise<Result> {
    const { brand } = this.backend;
    return withToken(await this.backend.identity(), (token) => send({ token, brand }));
  }

  async #send(options: TransferOptions): Promise<UploadedObject | undefined> {
    const { path, file } = this;
    const protocol = await this.backend.uploads();
    if (!needsResumableUpload(file.size)) {
      return protocol.sendWhole(path, file, { ...options, onSent: this.onProgress });
    }

    if (!this.#session) {
      this.#session = await protocol.start(path, file, options);
      this.#offset = 0;
      this.bookmark?.save({ path, session: this.#session });
    }
    if (this.#offset === undefined) {
      const status = await protocol.query(this.#session, options).catch((error) => {
        if (!hasCode(error, 'not-found')) throw error;
      });
      // The server has dropped it, so the next step begins again.
      if (!status) {
        this.#session = undefined;
        return undefined;
      }
      if (status.object) return status.object;
      this.#chunkSize = FIRST_CHUNK_BYTES;
      this.#note(status);
    }

    const offset = this.#offset ?? 0;
    const bytes = file.slice(offset, offset + this.#chunkSize);
    const chunk = { offset, bytes, last: offset + bytes.size >= file.size };
    const onSent = (sent: number): void => this.onProgress(offset + sent);

    this.#offset = undefined;
    const startedAt = performance.now();
    const status = await protocol.sendChunk(this.#session, chunk, { ...options, onSent });
    this.#chunkSize = nextChunkSize(this.#chunkSize, performance.now() - startedAt);
    this.#note(status);
    return status.object;
  }

  #note({ received }: SessionStatus): void {
    this.#offset = received;
    this.onProgress(received);
  }
}
