import { atom, type WritableAtom } from 'nanostores';
import { type LocalValue, localValue } from '../backend/local-value.ts';
import { CODE_LIFETIME_MS, MAX_EARLIER_REQUESTS } from '../model/accounts/code-limits.ts';
import type { Channel } from '../model/accounts/contact.ts';
import { toStorylensError } from '../model/errors/error.ts';
import type { Message } from '../model/messages/message.ts';
import { word } from '../model/messages/word.ts';

/** An address as it was typed. The server puts it in its one spelling. */
export interface TypedContact {
  channel: Channel;
  typed: string;
}

interface Sent extends TypedContact {
  /** Newest first. */
  requestIds: string[];
  time: number;
}

export interface CodeAnswer {
  requestId: string;
  earlierRequestIds: string[];
  code: string;
}

export interface CodeExchange<Result> {
  send(contact: TypedContact): Promise<{ requestId: string }>;
  verify(contact: TypedContact, answer: CodeAnswer): Promise<Result>;
}

export interface CodeFlowState {
  /** Present while a code is awaited. */
  sent?: Sent;
  busy: boolean;
  /** A sentence to show beside the field, in English. */
  problem?: string;
  /** The same, to be worded in the reader's language. */
  reason?: Message;
}

/** Asking for a code and typing it back. It survives a reload: people leave to read their mail. */
export class CodeFlow<Result> {
  readonly $state: WritableAtom<CodeFlowState>;
  readonly #stored: LocalValue<Sent>;
  /** Kept when the person goes back. The server ignores those for another address. */
  #requestIds: string[];

  constructor(
    storageKey: string,
    private readonly exchange: CodeExchange<Result>,
  ) {
    this.#stored = localValue(storageKey);
    const sent = this.#stored.read();
    const isFresh = sent && Date.now() - sent.time < CODE_LIFETIME_MS;
    if (sent && !isFresh) this.#stored.write(undefined);
    this.#requestIds = isFresh ? sent.requestIds : [];
    this.$state = atom({ sent: isFresh ? sent : undefined, busy: false });
  }

  /** Sent again to the same address, the earlier codes stay good. False if it failed. */
  async send({ channel, typed }: TypedContact): Promise<boolean> {
    const outcome = await this.#attempt(async () => {
      const { requestId } = await this.exchange.send({ channel, typed });
      this.#requestIds = [requestId, ...this.#requestIds.slice(0, MAX_EARLIER_REQUESTS)];
      this.#remember({ channel, typed, requestIds: this.#requestIds, time: Date.now() });
      return true;
    });
    return outcome ?? false;
  }

  /** `undefined` if it failed. The state then has the `problem`. */
  verify(code: string): Promise<Result | undefined> {
    return this.#attempt(async (sent) => {
      if (!sent) return undefined;
      const [requestId = '', ...earlierRequestIds] = sent.requestIds;
      const result = await this.exchange.verify(sent, { requestId, earlierRequestIds, code });
      this.#remember(undefined);
      return result;
    });
  }

  /** Goes back to asking for the address. */
  reset(): void {
    this.#remember(undefined);
  }

  async #attempt<Value>(
    work: (sent: Sent | undefined) => Promise<Value>,
  ): Promise<Value | undefined> {
    const { sent, busy } = this.$state.get();
    if (busy) return undefined;

    this.$state.set({ sent, busy: true });
    try {
      return await work(sent);
    } catch (error) {
      const { reason } = toStorylensError(error);
      this.$state.set({ sent, busy: false, problem: word(reason), reason });
      return undefined;
    } finally {
      this.$state.set({ ...this.$state.get(), busy: false });
    }
  }

  #remember(sent: Sent | undefined): void {
    this.#stored.write(sent);
    this.$state.set({ sent, busy: false });
  }
}
