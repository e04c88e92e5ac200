interface Turn {
  interrupt: AbortController;
  over: Promise<unknown>;
}

/**
 * Gives each key to one task at a time. A newcomer interrupts the holder: it is the same client
 * coming back, and its old connection may be dead without the server knowing.
 */
export class Turns {
  readonly #latest = new Map<string, Turn>();

  async take<Result>(key: string, task: (signal: AbortSignal) => Promise<Result>): Promise<Result> {
    const previous = this.#latest.get(key);
    previous?.interrupt.abort();

    const interrupt = new AbortController();
    const running = Promise.resolve(previous?.over).then(() => task(interrupt.signal));
    const turn = { interrupt, over: running.catch(() => undefined) };
    this.#latest.set(key, turn);
    try {
      return await running;
    } finally {
      if (this.#latest.get(key) === turn) this.#latest.delete(key);
    }
  }
}
