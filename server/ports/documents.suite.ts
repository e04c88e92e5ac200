import { afterEach, beforeEach, describe, expect, test } from 'vitest';
import type { DocumentStore, Index } from './documents.ts';

export const SUITE_INDEXES: Index[] = [
  { collection: 'notes', orderBy: ['rank', 'asc'] },
  { collection: 'notes', equal: ['owner'] },
  { collection: 'notes', equal: ['owner', 'open'], orderBy: ['rank', 'desc'] },
  { collection: 'notes', group: true, equal: ['owner'], orderBy: ['rank', 'asc'] },
];

const NOTES = { path: 'shelves/one/notes' };
const OTHER_NOTES = { path: 'shelves/two/notes' };
const ALL_NOTES = { path: 'notes', group: true };

/** What every adapter of the document port must do. `open` gives an empty store each time. */
export function describeDocumentStore(open: () => Promise<DocumentStore & { close(): unknown }>) {
  let store: Awaited<ReturnType<typeof open>>;
  beforeEach(async () => {
    store = await open();
  });
  afterEach(() => store.close());

  const put = (collection, ...documents) =>
    store.transact(async (transaction) => {
      for (const document of documents) transaction.set(collection, document);
    });
  const idsOf = async (query) =>
    (await store.query({ limit: 100, ...query })).items.map(({ id }) => id);

  describe('documents', () => {
    test('come back as saved, without empty values and with defaults', async () => {
      const note = {
        id: 'a',
        text: 'Zoë \'"; 🚂',
        nested: { list: [1.5, { deep: true }] },
        zero: 0,
      };
      await put(NOTES, { ...note, blank: '', unset: undefined });
      expect(await store.get(NOTES, 'a')).toStrictEqual(note);
      expect(await store.get({ ...NOTES, defaults: { blank: '' } }, 'a')).toEqual({
        ...note,
        blank: '',
      });
      expect(await store.get(OTHER_NOTES, 'a')).toBeUndefined();
    });

    test('are replaced whole, and deleted', async () => {
      await put(NOTES, { id: 'a', old: 1 });
      await put(NOTES, { id: 'a', fresh: 2 });
      expect(await store.get(NOTES, 'a')).toEqual({ id: 'a', fresh: 2 });
      await store.transact(async (transaction) => transaction.delete(NOTES, 'a'));
      expect(await store.get(NOTES, 'a')).toBeUndefined();
    });

    test('are there for what follows the commit, which a refusal skips', async () => {
      const seen = [];
      const write = (id: string, isRefused: boolean) =>
        store.transact(async (transaction) => {
          transaction.afterCommit(() => Promise.reject(new Error('This undoes nothing.')));
          transaction.afterCommit(async () => void seen.push(await store.get(NOTES, id)));
          transaction.set(NOTES, { id, rank: 1 });
          if (isRefused) throw new Error('Refused.');
        });
      await write('a', false);
      await expect(write('b', true)).rejects.toThrow('Refused.');
      expect(seen).toEqual([{ id: 'a', rank: 1 }]);
    });

    test('end as the last of their writes in a transaction leaves them', async () => {
      await store.transact(async (transaction) => {
        for (let rank = 0; rank < 40; rank++) transaction.set(NOTES, { id: `${rank}`, rank });
        transaction.delete(NOTES, '0');
        transaction.delete(NOTES, '1');
        transaction.set(NOTES, { id: '1', rank: 99 });
      });
      const ids = await idsOf({ from: NOTES, orderBy: ['rank', 'asc'] });
      expect([ids.length, ids[0], ids.at(-1)]).toEqual([39, '2', '1']);
    });

    test.each([
      ['an id with a slash', { id: 'a/b' }],
      ['an empty id', { id: '' }],
      ['a list in a list', { id: 'a', grid: [[1]] }],
      ['more than 1 MiB', { id: 'a', text: 'x'.repeat(1_100_000) }],
    ])('cannot have %s', async (_fault, document) => {
      await expect(put(NOTES, document)).rejects.toThrow();
    });
  });

  describe('queries', () => {
    beforeEach(async () => {
      await put(
        NOTES,
        { id: 'a', owner: 'x', open: true, rank: 10 },
        { id: 'b', owner: 'x', open: true, rank: 9 },
        { id: 'c', owner: 'x', open: false, rank: 10 },
        { id: 'd', owner: 'y', open: true, rank: 1 },
        { id: 'e', owner: 'x', open: true },
      );
      await put(OTHER_NOTES, { id: 'f', owner: 'x', rank: 2 });
    });

    test('list one collection by id', async () => {
      expect(await idsOf({ from: NOTES })).toEqual(['a', 'b', 'c', 'd', 'e']);
    });

    test('order numbers as numbers, and leave out documents without the field', async () => {
      expect(await idsOf({ from: NOTES, orderBy: ['rank', 'asc'] })).toEqual(['d', 'b', 'a', 'c']);
    });

    test('filter by equalities and a range', async () => {
      const mine = [
        ['open', '==', true],
        ['owner', '==', 'x'],
      ];
      const query = { from: NOTES, orderBy: ['rank', 'desc'] };
      expect(await idsOf({ ...query, where: mine })).toEqual(['a', 'b']);
      expect(await idsOf({ ...query, where: [...mine, ['rank', '<', 10]] })).toEqual(['b']);
    });

    test('span a collection group', async () => {
      const query = { from: ALL_NOTES, where: [['owner', '==', 'x']], orderBy: ['rank', 'asc'] };
      expect(await idsOf(query)).toEqual(['f', 'b', 'a', 'c']);
      expect(await store.count(query)).toBe(4);
    });

    test.each([
      [{}, ['a', 'b', 'c', 'd', 'e']],
      [{ orderBy: ['rank', 'asc'] }, ['d', 'b', 'a', 'c']],
      [
        {
          where: [
            ['owner', '==', 'x'],
            ['open', '==', true],
          ],
          orderBy: ['rank', 'desc'],
        },
        ['a', 'b'],
      ],
    ])('page through %j with each document once, also among ties', async (shape, expected) => {
      const pages = [];
      let cursor: string | undefined;
      do {
        const page = await store.query({ from: NOTES, ...shape, limit: 1, cursor });
        pages.push(page.items.map(({ id }) => id));
        cursor = page.cursor;
      } while (cursor);
      expect(pages).toEqual(expected.map((id) => [id]));
    });

    test("refuse a cursor that is not the store's own", async () => {
      await expect(
        store.query({ from: NOTES, limit: 1, cursor: 'nonsense' }),
      ).rejects.toMatchObject({ code: 'invalid-argument' });
    });

    test.each([
      [{ where: [['text', '==', 'a']] }],
      [{ orderBy: ['rank', 'desc'] }],
      [{ from: ALL_NOTES }],
      [{ where: [['owner', '==', 'x']], orderBy: ['rank', 'asc'] }],
    ])('refuse %j, which has no declared index', async (shape) => {
      await expect(idsOf({ from: NOTES, ...shape })).rejects.toThrow(/index/);
    });
  });

  describe('transactions', () => {
    test('write nothing if the body throws', async () => {
      const failing = store.transact(async (transaction) => {
        transaction.set(NOTES, { id: 'a' });
        throw new Error('Changed my mind.');
      });
      await expect(failing).rejects.toThrow('Changed my mind.');
      expect(await store.count({ from: NOTES })).toBe(0);
    });

    test('refuse a read after a write', async () => {
      const late = store.transact(async (transaction) => {
        transaction.set(NOTES, { id: 'a' });
        await transaction.get(NOTES, 'b');
      });
      await expect(late).rejects.toThrow(/reads/);
      expect(await store.get(NOTES, 'a')).toBeUndefined();
    });

    test('lose no update in a race', async () => {
      const increment = () =>
        store.transact(async (transaction) => {
          const total = ((await transaction.get(NOTES, 'counter'))?.total ?? 0) + 1;
          transaction.set(NOTES, { id: 'counter', total });
          return total;
        });
      expect((await Promise.all(Array.from({ length: 5 }, increment))).sort()).toEqual([
        1, 2, 3, 4, 5,
      ]);
    });

    test('notice a document that joins a query they made', async () => {
      const claim = (id) =>
        store.transact(async (transaction) => {
          const taken = await transaction.count({ from: NOTES, where: [['owner', '==', 'x']] });
          if (taken === 0) transaction.set(NOTES, { id, owner: 'x' });
        });
      await Promise.all(['a', 'b', 'c'].map(claim));
      expect(await store.count({ from: NOTES })).toBe(1);
    });

    test.each([
      ['one collection', { from: NOTES }],
      ['a group', { from: ALL_NOTES, orderBy: ['rank', 'asc'] }],
    ])('notice the first document to join a query of %s, and one that leaves', async (_, shape) => {
      const query = { ...shape, where: [['owner', '==', 'x']], limit: 1 };
      const race = async (act) => {
        const tries = ['a', 'b'].map((id) =>
          store.transact(async (transaction) =>
            act(transaction, id, (await transaction.query(query)).items[0]),
          ),
        );
        return (await Promise.all(tries)).filter(Boolean);
      };

      const joined = await race((transaction, id, found) => {
        if (!found) transaction.set(NOTES, { id, owner: 'x', rank: 1 });
        return !found;
      });
      const tookAway = await race((transaction, id, found) => {
        if (found) transaction.set(NOTES, { ...found, owner: id });
        return found;
      });
      expect([joined.length, tookAway.length]).toEqual([1, 1]);
    });
  });

  describe('watching', () => {
    const mine = {
      from: ALL_NOTES,
      where: [['owner', '==', 'x']],
      orderBy: ['rank', 'asc'],
      limit: 2,
    };

    function follow() {
      const seen: string[] = [];
      const stop = store.watch(mine, (items) => seen.push(items.map(({ id }) => id).join()));
      return { seen, stop, reaches: (ids: string) => expect.poll(() => seen.at(-1)).toBe(ids) };
    }

    test('reports the result at first, and as documents enter and leave it', async () => {
      const { seen, stop, reaches } = follow();
      await reaches('');
      await put(NOTES, { id: 'a', owner: 'x', rank: 2 }, { id: 'z', owner: 'y', rank: 0 });
      await reaches('a');
      await put(OTHER_NOTES, { id: 'b', owner: 'x', rank: 1 });
      await reaches('b,a');
      await put(NOTES, { id: 'beyond-the-limit', owner: 'x', rank: 3 });
      await put(NOTES, { id: 'a', owner: 'y', rank: 2 });
      await reaches('b,beyond-the-limit');
      stop();
      expect(seen).toEqual(['', 'a', 'b,a', 'b,beyond-the-limit']);
    });

    test('says nothing once stopped', async () => {
      const [stopped, witness] = [follow(), follow()];
      await stopped.reaches('');
      stopped.stop();
      await put(NOTES, { id: 'a', owner: 'x', rank: 1 });
      await witness.reaches('a');
      witness.stop();
      expect(stopped.seen).toEqual(['']);
    });

    test("one's own writes gives each document of the collection that has landed, until stopped", async () => {
      const seen = [];
      const stop = store.watchOwnWrites(NOTES, (note) => seen.push(note));
      await put(NOTES, { id: 'a', rank: 1 }, { id: 'b', rank: 2 });
      await put(OTHER_NOTES, { id: 'elsewhere' });
      const undone = store.transact(async (transaction) => {
        transaction.set(NOTES, { id: 'undone' });
        throw new Error('No.');
      });
      await expect(undone).rejects.toThrow('No.');
      stop();
      await put(NOTES, { id: 'late' });
      expect(seen).toEqual([
        { id: 'a', rank: 1 },
        { id: 'b', rank: 2 },
      ]);
    });
  });
}
