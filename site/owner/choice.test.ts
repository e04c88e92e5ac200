import { expect, test } from 'vitest';
import { pathForBrand } from '../../sdk/model/brands/brand-paths.ts';
import { brandFor, namesAnotherOwner } from './choice.ts';

const [CAFE, RAIL, SHOP] = ['a', 'b', 'c'].map((digit) => digit.repeat(32));
const at = (path: string) => new URL(path, 'https://stories.example');

test.each([
  ['a link comes first', pathForBrand('/reports?days=7', CAFE), RAIL, SHOP, CAFE],
  ['a link can name the person', pathForBrand('/stories', undefined), RAIL, SHOP, undefined],
  ['a link that was cut short names no brand', '/stories?brand=aaa', RAIL, SHOP, undefined],
  ['a reload keeps the tab’s choice', '/stories', RAIL, SHOP, RAIL],
  ['also where that is the person', '/stories', 'none', SHOP, undefined],
  ['a new tab follows the last one', '/stories', null, SHOP, SHOP],
  ['but not to a chat of the person’s own', `/chats/chat/${CAFE}`, null, SHOP, undefined],
  ['by default it is the person', '/stories', null, null, undefined],
])('%s', (_rule, path, ofTab, ofBrowser, expected) => {
  expect(brandFor(at(path), { ofTab, ofBrowser })).toBe(expected);
});

test('a page is loaded anew only for another owner than its own', () => {
  expect(namesAnotherOwner('?days=7', CAFE)).toBe(false);
  expect(namesAnotherOwner(`?brand=${CAFE.toUpperCase()}`, CAFE)).toBe(false);
  expect(namesAnotherOwner('?brand=aaa', undefined)).toBe(false);
  expect(namesAnotherOwner(`?brand=${RAIL}`, CAFE)).toBe(true);
  expect(namesAnotherOwner('?brand=none', CAFE)).toBe(true);
});

test('naming a brand keeps the rest of the query, and replaces an earlier name', () => {
  expect(pathForBrand(`/reports?days=7&brand=${RAIL}`, CAFE)).toBe(`/reports?days=7&brand=${CAFE}`);
});
