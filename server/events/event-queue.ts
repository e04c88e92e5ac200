import { randomInt } from 'node:crypto';
import type { Collection } from '../../sdk/model/documents/document.ts';
import { generateId } from '../../sdk/model/documents/ids.ts';
import { DAY_MS, MINUTE_MS, SECOND_MS } from '../../sdk/model/time/durations.ts';
import { enqueue, type JobType } from '../jobs/job.ts';
import { RETRY } from '../jobs/retry.ts';
import type { DocumentStore, DocumentWriter, Index, Transaction } from '../ports/documents.ts';
import { drain, type Selection } from '../ports/drain.ts';

const DELIVER_EVERY_MS = 2 * SECOND_MS;
const EXPIRED_AT_A_TIME = 500;

/** How long an event is kept while its delivery keeps failing. */
export const EVENT_LIFETIME_MS = 7 * DAY_MS;

/** What waits names no person, so a person's deletion need not look for it. */
interface Impersonal {
  ownerId: string;
  personId?: never;
}

/** An owner's events are spread over shards, each with a job of its own. */
interface Shard {
  ownerId: string;
  shard: number;
}

export type Queued<Item> = Item & Shard & { id: string; time: number };

interface QueueOptions<Item> {
  /** The name of its job. */
  name: string;
  /** The collection in which events wait. */
  path: string;
  /** Runs in the transaction that removes the events, so each has its effect once. */
  deliver(transaction: Transaction, ownerId: string, events: Queued<Item>[]): Promise<void>;
}

export interface EventQueue<Item> {
  add(writer: DocumentWriter, item: Item): void;
  /** Delivers an owner's waiting events now. */
  flush(documents: DocumentStore, ownerId: string): Promise<void>;
  job: JobType<Shard>;
  index: Index;
}

/**
 * For a subscriber that must read, or that takes a crowd's events together. Each event is a
 * document of its own, so the crowd contends on nothing.
 */
export function eventQueue<Item extends Impersonal>({
  name,
  path,
  deliver,
}: QueueOptions<Item>): EventQueue<Item> {
  const collection: Collection<Queued<Item>> = { path };
  const waitingIn = ({ ownerId, shard }: Shard): Selection<Queued<Item>> => ({
    from: collection,
    where: [
      ['ownerId', '==', ownerId],
      ['shard', '==', shard],
    ],
  });

  const deliverAll = (documents: DocumentStore, shard: Shard): Promise<void> =>
    drain(documents, waitingIn(shard), async (transaction, events) => {
      await deliver(transaction, shard.ownerId, events);
      for (const { id } of events) transaction.delete(collection, id);
    });

  const dropExpired = (documents: DocumentStore, shard: Shard): Promise<void> =>
    documents.transact(async (transaction) => {
      const { items } = await transaction.query({ ...waitingIn(shard), limit: EXPIRED_AT_A_TIME });
      for (const { id, time } of items) {
        if (Date.now() - time > EVENT_LIFETIME_MS) transaction.delete(collection, id);
      }
    });

  const job: JobType<Shard> = {
    name,
    lane: 'quick',
    timeLimitMs: 10 * MINUTE_MS,
    // It ends at the latest when its events have expired.
    retry: RETRY.forEver,
    ownerOf: ({ ownerId }) => ownerId,
    subjectOf: ({ ownerId, shard }) => `${ownerId} ${shard}`,
    gatherMs: DELIVER_EVERY_MS,

    async run(shard, { documents }) {
      try {
        await deliverAll(documents, shard);
      } catch (error) {
        await dropExpired(documents, shard);
        throw error;
      }
    },
  };

  return {
    job,
    index: { collection: path, equal: ['ownerId', 'shard'] },
    async flush(documents, ownerId) {
      const shards = await documents.transact(async ({ counterShards }) => counterShards);
      for (let shard = 0; shard < shards; shard++) await deliverAll(documents, { ownerId, shard });
    },
    add(writer, item) {
      const shard = randomInt(writer.counterShards);
      writer.set(collection, { id: generateId(), time: Date.now(), shard, ...item });
      enqueue(writer, job, { ownerId: item.ownerId, shard });
    },
  };
}
