import type { ServerResponse } from 'node:http';
import type { StreamEvent } from '../../sdk/contract/live.ts';

/** Keeps proxies from closing a quiet stream, and lets the client notice a dead one. */
const HEARTBEAT_MS = 20_000;

function frame(event: StreamEvent): string {
  return `data: ${JSON.stringify(event)}\n\n`;
}

/** Server-sent events. A reader that falls behind gets only each query's newest result. */
export class EventStream {
  readonly #waiting = new Map<number, StreamEvent>();

  constructor(private readonly response: ServerResponse) {
    const heartbeat = setInterval(() => this.#write(':\n\n'), HEARTBEAT_MS);
    response.on('close', () => clearInterval(heartbeat));
    response.on('drain', () => this.#flush());
    this.#write(':\n\n');
  }

  send(event: StreamEvent): void {
    this.#waiting.set(event.index, event);
    this.#flush();
  }

  /** Ends the stream with whatever is still waiting. */
  finish(): void {
    if (!this.response.writableEnded)
      this.response.end([...this.#waiting.values()].map(frame).join(''));
  }

  #flush(): void {
    for (const event of this.#waiting.values()) {
      if (!this.#write(frame(event))) return;
      this.#waiting.delete(event.index);
    }
  }

  #write(text: string): boolean {
    if (this.response.writableNeedDrain || this.response.writableEnded) return false;
    this.response.write(text);
    return true;
  }
}
