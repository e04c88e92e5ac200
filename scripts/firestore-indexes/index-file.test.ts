import { expect, test } from 'vitest';
import { indexFileFor } from './index-file.ts';

const namesIn = ({ fields }) => fields.map(({ fieldPath, order }) => `${fieldPath} ${order}`);

test('equalities come before the order, a hot time goes behind the shard, and a repeat goes', () => {
  const hot = { collection: 'entries', group: true, equal: ['owner'], orderBy: ['time', 'desc'] };
  const calm = { collection: 'scenes', equal: ['userId'], orderBy: ['time', 'asc'] };
  const { indexes } = indexFileFor([hot, calm, hot]);

  expect(indexes.map(({ queryScope }) => queryScope)).toEqual(['COLLECTION_GROUP', 'COLLECTION']);
  expect(indexes.map(namesIn)).toEqual([
    ['_shard ASCENDING', 'owner ASCENDING', 'time DESCENDING'],
    ['userId ASCENDING', 'time ASCENDING'],
  ]);
});

test("a field's own indexes are one setting, and the collection's other fields have none", () => {
  const { indexes, fieldOverrides } = indexFileFor([
    { collection: 'notes', orderBy: ['rank', 'desc'] },
    { collection: 'notes', group: true, equal: ['rank'] },
  ]);

  expect(indexes).toEqual([]);
  expect(fieldOverrides.filter(({ collectionGroup }) => collectionGroup === 'notes')).toEqual([
    { collectionGroup: 'notes', fieldPath: '*', indexes: [] },
    {
      collectionGroup: 'notes',
      fieldPath: 'rank',
      indexes: [
        { order: 'DESCENDING', queryScope: 'COLLECTION' },
        { order: 'ASCENDING', queryScope: 'COLLECTION_GROUP' },
      ],
    },
  ]);
});
