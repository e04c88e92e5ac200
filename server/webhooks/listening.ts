import { LRUCache } from 'lru-cache';
import { SECOND_MS } from '../../sdk/model/time/durations.ts';
import type { WebhookEventType } from '../../sdk/model/webhooks/webhook-event.ts';
import type { DocumentWriter } from '../ports/documents.ts';
import { readEndpoints } from './webhook-records.ts';

/** How late a process may learn of an endpoint that another process has saved. */
const TRUSTED_MS = 10 * SECOND_MS;

/** Well within that, so that a crowd never meets an answer that has lapsed. */
const ASK_EVERY_MS = 5 * SECOND_MS;

interface Listening {
  askedAt: number;
  known?: { types: WebhookEventType[]; askedAt: number };
}

/** What each owner's endpoints listen for, as far as this process has lately seen. */
const owners = new LRUCache<string, Listening>({ max: 10_000 });

/**
 * False only if it is known that no endpoint wants such an event. An operation waits for no read:
 * in doubt its event is queued, and the answer is fetched after its commit, for those that follow.
 */
export function mayBeListening(
  writer: DocumentWriter,
  ownerId: string,
  type: WebhookEventType,
): boolean {
  const now = performance.now();
  const { askedAt, known } = owners.get(ownerId) ?? {};
  if (askedAt === undefined || now - askedAt > ASK_EVERY_MS) askAfterCommit(writer, ownerId);
  return !known || now - known.askedAt > TRUSTED_MS || known.types.includes(type);
}

/** For whatever saves an endpoint, so that it counts at once in this process. */
export function forgetListening(writer: DocumentWriter, ownerId: string): void {
  writer.afterCommit(() => void owners.delete(ownerId));
}

function askAfterCommit(writer: DocumentWriter, ownerId: string): void {
  const askedAt = performance.now();
  // An answer that a save has overtaken lands in an entry that has been forgotten.
  const listening = { ...owners.get(ownerId), askedAt };
  owners.set(ownerId, listening);

  writer.afterCommit(({ transact }) => {
    transact((transaction) => readEndpoints(transaction, ownerId)).then(
      (endpoints) => {
        const types = endpoints.flatMap(({ off, events }) => (off ? [] : events));
        listening.known = { types, askedAt };
      },
      // Without an answer, events are queued.
      () => undefined,
    );
  });
}
