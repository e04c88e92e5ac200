import { expect, test } from 'vitest';
import { LABELS } from '../../widgets/labels/catalogue.ts';
import { findTexts } from './find-texts.ts';
import { readEscapes, readLabels } from './read-labels.ts';

test('the list has every text of the widgets: if not, run `npm run labels`', () => {
  expect(LABELS).toEqual(readLabels());
});

test('no text is drawn without a page being able to replace it', () => {
  expect(readEscapes()).toEqual([]);
});

test.each([
  '<p>Hello</p>',
  '<input placeholder="name" />',
  "<p>{isNew ? 'Hello' : name}</p>",
  "create('p', {}, 'Hello')",
  "create('p', { 'aria-label': 'Hello' })",
  "node.textContent = 'Hello'",
  ['const text = `Hello $', '{name}`'].join(''),
])('%s counts as such a text', (source) => {
  expect(findTexts('view.tsx', source).escapes).toHaveLength(1);
});
