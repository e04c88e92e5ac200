import { expect, test } from 'vitest';
import { word } from '../../../sdk/model/messages/word.ts';
import { refTo } from '../../../sdk/model/reference/json-schema.ts';
import { proseOf, searchEntries, subjectsOf } from './contents.ts';
import { limitsOf, shapeLabel, shapesIn, typeLabel } from './field-facts.ts';
import { tokensOf } from './highlight.ts';

const endpoint = (operationId: string, tag: string, summary: string, description: string) => ({
  operationId,
  tags: [tag],
  summary,
  description: `${description}\n\nAnybody may.`,
  'x-callers': { audience: 'anybody' },
});

const subjects = subjectsOf({
  tags: [{ name: 'Stories' }, { name: 'Webhook events' }],
  paths: {
    '/api/saveStory': { post: endpoint('saveStory', 'Stories', 'Save', 'Publish it later.') },
    '/api/publishStory': { post: endpoint('publishStory', 'Stories', 'Go live', 'Shows it.') },
  },
  webhooks: {
    'prize.won': {
      post: { operationId: 'prize.won', tags: ['Webhook events'], description: 'One.\n\nTwo.' },
    },
  },
});

test('operations and events are sorted under their subjects', () => {
  expect(subjects).toMatchObject([
    { id: 'stories', entries: [{ method: 'POST', path: '/api/saveStory' }, {}] },
    { id: 'webhook-events', entries: [{ operationId: 'prize.won', path: undefined }] },
  ]);
  expect(subjects.map(({ entries }) => proseOf(entries[0]))).toEqual([
    'Publish it later.',
    'One.\n\nTwo.',
  ]);
});

test.each([
  ['publish', ['publishStory', 'saveStory']],
  [' LIVE  go ', ['publishStory']],
  ['anybody', []],
  ['(.*', []],
])('a search for "%s" finds %j', (typed, names) => {
  expect(searchEntries(subjects, typed).map(({ operationId }) => operationId)).toEqual(names);
});

test.each([
  [{ type: 'array', items: refTo('Story') }, 'Story[]'],
  [
    { type: 'array', items: { anyOf: [{ type: 'string' }, { type: 'number' }] } },
    '(string | number)[]',
  ],
  [{ anyOf: [{ type: 'string', format: 'id' }, { const: '' }] }, 'id | ""'],
  [{ type: 'object', additionalProperties: { type: 'number' } }, 'Record<string, number>'],
])('%j reads as %s', (schema, label) => {
  expect(typeLabel(schema)).toBe(label);
});

test('the shapes in a list are told apart by their fixed values, or else by their fields', () => {
  const shape = (properties: object) => ({ properties, required: Object.keys(properties) });
  const named = {
    Item: { anyOf: [shape({ id: {}, kind: { const: 'link' } }), shape({ id: {}, absence: {} })] },
  };
  const shapes = shapesIn({ items: refTo('Item') }, named);
  expect(shapes.map((one) => shapeLabel(one, shapes))).toEqual(['kind: "link"', 'absence']);
});

test('limits are put into words, but for those of a time', () => {
  const said = (schema: object) => limitsOf(schema).map((limit) => word(limit));
  expect(said({ minimum: 0, maximum: 200, default: 0 })).toEqual([
    'From 0 to 200.',
    'The default is `0`.',
  ]);
  expect(said({ minimum: 0, maximum: Date.UTC(2100, 0) })).toEqual([]);
});

test('colouring a sample changes none of its text', () => {
  const source = `curl https://a.example \\\n  -d '{\n  "name": "It'\\''s 5 🎉",\n  "n": 5\n}'`;
  const tokens = tokensOf(source);
  expect(tokens.map(({ text }) => text).join('')).toBe(source);
  expect(tokens.filter(({ kind }) => kind === 'key').map(({ text }) => text)).toEqual([
    '"name"',
    '"n"',
  ]);
});
