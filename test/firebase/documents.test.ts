import { v1 } from 'firebase-admin/firestore';
import { pino } from 'pino';
import { describe, expect, test, vi } from 'vitest';
import { generateId } from '../../sdk/model/documents/ids.ts';
import { ALL_SHARDS } from '../../sdk/model/documents/index-shards.ts';
import { unnamed } from '../../sdk/model/messages/message.ts';
import {
  connectFirestore,
  openFirestoreDocuments,
} from '../../server/adapters/firebase/firestore-documents.ts';
import { createSharedRateLimiter } from '../../server/adapters/shared-rate-limiter.ts';
import { describeDocumentStore, SUITE_INDEXES } from '../../server/ports/documents.suite.ts';
import { readAll } from '../../server/ports/drain.ts';
import { TEST_PROJECT } from '../support/backend.ts';

function openEmpty(indexes = SUITE_INDEXES) {
  const firestore = connectFirestore(TEST_PROJECT.projectId, `test-${generateId()}`);
  const documents = openFirestoreDocuments(firestore, indexes, pino({ level: 'silent' }));
  return { firestore, documents };
}

describe('the document port', () => {
  describeDocumentStore(async () => openEmpty().documents);
});

test('a hot collection is stored in shards, and read in one order without them', async () => {
  const { firestore, documents } = openEmpty([{ collection: 'tps', orderBy: ['time', 'desc'] }]);
  const feed = { path: 'my/owner/tps' };
  const uses = Array.from({ length: 150 }, (_, time) => ({ id: `use-${time}`, time }));
  await documents.transact(async (transaction) => {
    for (const use of uses) transaction.set(feed, use);
  });

  const { docs } = await firestore.collection(feed.path).get();
  expect(new Set(docs.map((stored) => stored.get('_shard')))).toEqual(new Set(ALL_SHARDS));
  expect(await readAll(documents, { from: feed, orderBy: ['time', 'desc'] })).toEqual(
    uses.toReversed(),
  );
  await documents.close();
});

test('closing lets a transaction that has begun finish, and refuses a later one', async () => {
  const { documents } = openEmpty();
  const readNotes = () =>
    documents.transact((transaction) => transaction.query({ from: { path: 'notes' }, limit: 1 }));
  const begun = readNotes();
  await documents.close();
  expect((await begun).items).toEqual([]);
  await expect(readNotes()).rejects.toThrow('have been closed');
});

test('after a watch has ended, calls keep to the channels that are open', async () => {
  const { documents } = openEmpty();
  const notes = { from: { path: 'notes' }, limit: 1 };
  await documents.query(notes);
  await new Promise((told) => {
    const stop = documents.watch(notes, () => told(stop()));
  });

  const closing = vi.spyOn(v1.FirestoreClient.prototype, 'close');
  for (let calls = 0; calls < 20; calls++) await documents.query(notes);
  expect(closing).not.toHaveBeenCalled();
  await documents.close();
  expect(closing).toHaveBeenCalled();
});

test('under the harness, listeners that have left keep no other from being told', async () => {
  const { firestore, documents } = openEmpty();
  const notes = firestore.collection('notes');
  const counts = Array.from({ length: 12 }, () => undefined);
  const stops = counts.map((_, place) =>
    notes.onSnapshot(({ size }) => {
      counts[place] = size;
    }),
  );
  await expect.poll(() => new Set(counts)).toEqual(new Set([0]));

  for (let written = 1; stops.length > 1; written++) {
    stops.pop()();
    await notes.add({});
    await expect.poll(() => new Set(counts.slice(0, stops.length))).toEqual(new Set([written]));
  }
  stops.pop()();
  await documents.close();
});

test('a cursor into another collection is refused', async () => {
  const { documents } = openEmpty();
  const cursor = Buffer.from('["secrets/push"]').toString('base64url');
  await expect(
    documents.query({ from: { path: 'notes' }, limit: 1, cursor }),
  ).rejects.toMatchObject({ details: { field: 'cursor' } });
  await documents.close();
});

test("two instances share a limit, whose document names nobody and is dated for Firestore's clean-up", async () => {
  const { firestore, documents } = openEmpty();
  const limit = { name: 'tries', allowance: 5, windowMs: 3_600_000, refusal: unnamed('Too many.') };
  const instances = [createSharedRateLimiter(documents), createSharedRateLimiter(documents)];
  const outcomes = await Promise.allSettled(
    Array.from({ length: 12 }, (_, index) => instances[index % 2].spend(limit, '192.0.2.1')),
  );
  expect(outcomes.filter(({ status }) => status === 'fulfilled')).toHaveLength(5);

  const [stored] = (await firestore.collection('rateLimits').get()).docs;
  expect(stored.get('_deleteAt').toMillis()).toBe(stored.get('endsAt'));
  expect(stored.id + JSON.stringify(stored.data())).not.toContain('192.0.2.1');
  await documents.close();
});
