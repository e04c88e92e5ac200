import type { Backend } from '../backend/backend.ts';
import { call } from '../backend/call.ts';
import { watchQuery } from '../live/watch-query.ts';
import type { ChatMessage } from '../model/chats/chat.ts';

const PAGE_SIZE = 30;

/** One chat's messages. The newest are watched, and the rest are fetched. */
export class MessageHistory {
  /** Oldest first. Absent until the first answer. */
  messages?: ChatMessage[];
  readonly stop: () => void;
  readonly #byNumber = new Map<number, ChatMessage>();
  #isFetching = false;

  constructor(
    private readonly backend: Backend,
    readonly chatId: string,
    private readonly onChange: () => void,
  ) {
    this.stop = watchQuery(
      backend,
      'myMessages',
      { chatId, limit: PAGE_SIZE },
      // The chat's own query shares the connection, and tells of its loss.
      { next: (items) => this.add(items), error: () => undefined },
    );
  }

  add(messages: ChatMessage[]): void {
    for (const message of messages) this.#byNumber.set(message.number, message);
    this.messages = [...this.#byNumber.values()].sort((a, b) => a.number - b.number);
    this.onChange();

    // More than a page can arrive while the connection is down.
    const afterGap = this.messages.findLast(
      ({ number }, index) => index > 0 && !this.#byNumber.has(number - 1),
    );
    if (afterGap) void this.loadBefore(afterGap.number);
  }

  /** A failure changes nothing, so the next scroll or message asks again. */
  async loadBefore(before: number): Promise<void> {
    if (this.#isFetching) return;
    this.#isFetching = true;
    const input = { chatId: this.chatId, limit: PAGE_SIZE, before };
    const page = await call(this.backend, 'listMessages', input).catch(() => undefined);
    this.#isFetching = false;
    if (page?.items.some(({ number }) => !this.#byNumber.has(number))) this.add(page.items);
  }
}
