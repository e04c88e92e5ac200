import { SECOND_MS } from '../../sdk/model/time/durations.ts';
import type { Services } from '../ports/services.ts';
import { type Job, jobsIn } from './job.ts';
import type { Lane } from './lanes.ts';

/** How often the clock is compared with the lane's next job, which costs no read. */
const TICK_MS = SECOND_MS;

/** Finds the jobs that nothing has told of, such as another process's. */
export const SWEEP_MS = 10 * SECOND_MS;

/** Rings whenever a lane may have a due job. It keeps in mind only the time of the next one. */
export class LaneAlarm {
  #nextDueAt = Number.POSITIVE_INFINITY;
  #beforeTick: NodeJS.Timeout | undefined;
  #looking = Promise.resolve();
  readonly #tick = setInterval(() => this.#isNextDue() && this.#lookAhead(), TICK_MS);
  readonly #sweep = setInterval(() => this.#lookAhead(), SWEEP_MS);

  constructor(
    private readonly lane: Lane,
    private readonly services: Services,
    private readonly ring: () => void,
  ) {
    this.#lookAhead();
  }

  /** Takes note of one of the lane's jobs, as it has just been written. */
  note({ dueAt, leaseId }: Job): void {
    if (dueAt <= Date.now()) this.ring();
    // The next job has probably been taken, and only the store knows what is behind it.
    else if (this.#isNextDue()) this.#lookAhead();
    else if (!leaseId) this.#expect(dueAt);
  }

  async stop(): Promise<void> {
    clearInterval(this.#tick);
    clearInterval(this.#sweep);
    await this.#looking;
    clearTimeout(this.#beforeTick);
  }

  #isNextDue(): boolean {
    return this.#nextDueAt <= Date.now();
  }

  #expect(dueAt: number): void {
    if (dueAt >= this.#nextDueAt) return;
    this.#nextDueAt = dueAt;
    clearTimeout(this.#beforeTick);

    const waitMs = dueAt - Date.now();
    if (waitMs <= 0) this.ring();
    // A timer may fire a millisecond early.
    else if (waitMs < TICK_MS) this.#beforeTick = setTimeout(this.ring, waitMs + 1);
  }

  #lookAhead(): void {
    const { documents, log } = this.services;
    // Forgotten before the read, so that a job which is noted during it still counts.
    this.#nextDueAt = Number.POSITIVE_INFINITY;
    this.#looking = this.#looking
      .then(() => documents.query({ ...jobsIn(this.lane), limit: 1 }))
      .then(({ items: [next] }) => next && this.#expect(next.dueAt))
      .catch((error) => log.error({ err: error, lane: this.lane }, 'job queue failed'));
  }
}
