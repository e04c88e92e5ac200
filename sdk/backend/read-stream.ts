import { createParser } from 'eventsource-parser';
import type { StreamEvent, StreamRequest } from '../contract/live.ts';
import type { Backend } from './backend.ts';
import { forBrand } from './call.ts';
import { jsonRequest } from './callable.ts';
import { readReply, toError } from './read-reply.ts';
import { lost } from './reply.ts';

/** More than two of the server's heartbeats. */
const SILENCE_MS = 50_000;

export interface StreamOptions {
  token: string;
  brand?: string;
  signal: AbortSignal;
  /** Has the server end it after the current results. */
  once: boolean;
  onOpen(): void;
  onEvent(event: StreamEvent): void;
  /** The queries are no longer allowed. The stream stays open, and ends when that may have changed. */
  onRefusal(error: Error): void;
}

/** Reads until the server ends the stream. `EventSource` will not do: it cannot send a token. */
export async function readStream(
  { host }: Backend,
  request: StreamRequest,
  { token, brand, signal, once, onOpen, onEvent, onRefusal }: StreamOptions,
): Promise<void> {
  signal.throwIfAborted();
  const connection = new AbortController();
  const close = (): void => connection.abort();
  let silence = setTimeout(close, SILENCE_MS);
  signal.addEventListener('abort', close);

  try {
    const init = { ...forBrand(jsonRequest(request, token), brand), signal: connection.signal };
    const response = await fetch(`${host}/live${once ? '?once' : ''}`, init).catch(lost);
    if (!response.ok) readReply(response.status, await response.text().catch(lost));
    const reader = response.body?.pipeThrough(new TextDecoderStream()).getReader() ?? lost();
    onOpen();

    const parser = createParser({
      onEvent({ event, data }) {
        if (event === 'refusal') onRefusal(toError(JSON.parse(data)));
        else onEvent(JSON.parse(data));
      },
    });
    for (;;) {
      const { done, value } = await reader.read().catch(lost);
      if (done) return;
      clearTimeout(silence);
      silence = setTimeout(close, SILENCE_MS);
      parser.feed(value);
    }
  } finally {
    clearTimeout(silence);
    signal.removeEventListener('abort', close);
    close();
  }
}
