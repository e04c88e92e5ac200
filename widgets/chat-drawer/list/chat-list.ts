import { atom } from 'nanostores';
import type { Backend } from '../../../sdk/backend/backend.ts';
import { call } from '../../../sdk/backend/call.ts';
import { noteChatting } from '../../../sdk/chats/unsent.ts';
import { watchQuery } from '../../../sdk/live/watch-query.ts';
import type { Chat } from '../../../sdk/model/chats/chat.ts';
import { toStorylensError } from '../../../sdk/model/errors/error.ts';
import type { ScreenLife } from '../panel/screen-life.ts';

const PAGE_SIZE = 50;

/** The person's chats: the latest live, and older ones as they are asked for. It has no DOM. */
export class ChatList {
  /** It has no chats until they have loaded. */
  readonly $state = atom<{ chats?: Chat[]; hasMore?: boolean }>({});
  #latest: Chat[] = [];
  #older: Chat[] = [];
  #cursor?: string;

  constructor(
    private readonly backend: Backend,
    private readonly life: ScreenLife,
  ) {
    const stop = watchQuery(
      backend,
      'myChats',
      { limit: PAGE_SIZE },
      { next: (chats) => this.#take(chats), error: (error) => life.report(error) },
    );
    life.signal.addEventListener('abort', stop);
  }

  async loadMore(): Promise<void> {
    try {
      const paging = { limit: 2 * PAGE_SIZE, cursor: this.#cursor };
      const page = await call(this.backend, 'listChats', paging);
      this.#older = [...this.#older, ...page.items];
      this.#cursor = page.cursor;
      this.#publish();
    } catch (error) {
      this.life.report(toStorylensError(error));
    }
  }

  #take(latest: Chat[]): void {
    this.life.report();
    if (latest.length === 0) this.#older = [];
    else noteChatting(this.backend);
    this.#latest = latest;
    this.#publish();
  }

  #publish(): void {
    const latest = this.#latest;
    const older = this.#older.filter(({ id }) => !latest.some((chat) => chat.id === id));
    const hasMore = this.#older.length > 0 ? Boolean(this.#cursor) : latest.length >= PAGE_SIZE;
    this.$state.set({ chats: [...latest, ...older], hasMore });
  }
}
