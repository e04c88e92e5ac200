import { atom, type ReadableAtom } from 'nanostores';
import { call } from '../backend/call.ts';
import { perBackend } from '../backend/per-backend.ts';
import { isPassingFault, nextBackoff, waitToRetry } from '../backend/retry.ts';
import type { ChatMessage } from '../model/chats/chat.ts';
import { toStorylensError } from '../model/errors/error.ts';
import { word } from '../model/messages/word.ts';
import { type Outgoing, unsentOf } from './unsent.ts';

const MAX_BACKOFF_MS = 15_000;

export interface OutboxState {
  items: Outgoing[];
  /** The first could not be sent, and the rest wait behind it. It is tried again by itself. */
  stalled?: boolean;
  /** The message that has just left `items`, and what it became. */
  sent?: { from: Outgoing; message: ChatMessage };
}

export interface Outbox {
  readonly $state: ReadableAtom<OutboxState>;
  add(input: Outgoing['input']): void;
  remove(item: Outgoing): void;
  /** Tries now, without waiting for the next attempt. */
  retry(): void;
}

/**
 * Sends one message at a time, so that they keep their order. Each is stored with its id before it
 * leaves, so that neither a reload nor a second tab can lose or double it.
 */
export const outboxOf = perBackend((backend): Outbox => {
  const { brand, personal = backend } = backend;
  // One list for the person and their brands, so that signing out leaves none of it behind.
  const stored = unsentOf(personal);
  const readAll = (): Outgoing[] => stored.read() ?? [];
  const read = (): Outgoing[] => readAll().filter((item) => item.brand === brand);
  const next = (): Outgoing | undefined => read().find(({ refusal }) => !refusal);
  const $state = atom<OutboxState>({ items: read() });
  let isSending = false;
  let pause = new AbortController();

  function replace(item: Outgoing, replacements: Outgoing[], sent?: OutboxState['sent']): void {
    const isSame = (other: Outgoing): boolean => other.input.messageId === item.input.messageId;
    stored.write(readAll().flatMap((other) => (isSame(other) ? replacements : other)));
    $state.set({ items: read(), sent });
  }

  /** False if it is worth another try. */
  async function attempt(item: Outgoing): Promise<boolean> {
    try {
      await (await backend.identity()).ensureUser();
      replace(item, [], { from: item, message: await call(backend, 'sendMessage', item.input) });
    } catch (cause) {
      if (isPassingFault(cause)) return false;
      const { reason } = toStorylensError(cause);
      replace(item, [{ ...item, refusal: word(reason), reason }]);
    }
    return true;
  }

  async function sendAll(): Promise<void> {
    if (isSending) return;
    isSending = true;
    let backoff = 0;
    for (let item = next(); item; item = next()) {
      backoff = (await attempt(item)) ? 0 : Math.min(MAX_BACKOFF_MS, nextBackoff(backoff));
      if (backoff === 0) continue;

      pause = new AbortController();
      $state.set({ items: read(), stalled: true });
      await waitToRetry(backoff, pause.signal);
    }
    isSending = false;
    $state.set({ items: read() });
  }

  function retry(): void {
    pause.abort();
    $state.set({ items: read() });
    void sendAll();
  }

  void sendAll();
  return {
    $state,
    retry,
    remove: (item) => replace(item, []),
    add(input) {
      stored.write([...readAll(), { input, time: Date.now(), brand }]);
      retry();
    },
  };
});
