import { hash } from 'node:crypto';
import type { ServerResponse } from 'node:http';
import type { StorylensError } from '../../../sdk/model/errors/error.ts';
import { wireError } from '../error-reply.ts';

/** Keeps proxies from closing a quiet stream, and lets the client notice a dead one. */
const HEARTBEAT_MS = 20_000;

/** Beyond what the system's own buffers hold. What waits here is freed only by a full collection. */
export const MOST_UNSENT_BYTES = 256 * 1024;

export interface EncodedResult {
  digest: string;
  json: Buffer;
}

/** Not a `WeakMap`, whose values would stay until a full collection. */
let latest: { items: unknown[]; result: EncodedResult } | undefined;

/** The streams that share a query are told one after another, and so share these bytes too. */
export function encodeResult(items: unknown[]): EncodedResult {
  if (latest?.items !== items) {
    const json = Buffer.from(JSON.stringify(items));
    latest = { items, result: { digest: hash('sha1', json, 'base64url'), json } };
  }
  return latest.result;
}

/**
 * Server-sent events. A reader that falls behind is dropped: the stream ends after what has been
 * written, so the page gains from every connection, and its next one brings the newest results.
 */
export class EventStream {
  #stops: (() => void)[] = [];

  constructor(
    private readonly response: ServerResponse,
    private readonly onCongestion: (unsentBytes: number) => void,
  ) {
    const heartbeat = setInterval(() => response.write(':\n\n'), HEARTBEAT_MS);
    this.onEnd(() => clearInterval(heartbeat));
    response.on('close', () => this.end());
    response.write(':\n\n');
  }

  /** Writes a `StreamEvent`. */
  send(index: number, { digest, json }: EncodedResult): void {
    const { response } = this;
    if (response.writableLength > MOST_UNSENT_BYTES) this.end();
    if (response.writableEnded) return;

    // Node would send it a moment later, outside the time that live queries are allowed.
    response.socket?.cork();
    response.write(`data: {"index":${index},"digest":"${digest}","items":`);
    response.write(json);
    const hasRoom = response.write('}\n\n');
    response.socket?.uncork();
    if (!hasRoom && response.writableLength > 0) this.onCongestion(response.writableLength);
  }

  refuse(error: StorylensError): void {
    if (this.response.writableEnded) return;
    this.response.write(`event: refusal\ndata: ${JSON.stringify(wireError(error))}\n\n`);
  }

  /** `stop` is called as the stream ends, which can be long before its connection closes. */
  onEnd(stop: () => void): void {
    this.#stops.push(stop);
  }

  end(): void {
    for (const stop of this.#stops.splice(0)) stop();
    this.response.end();
  }
}
