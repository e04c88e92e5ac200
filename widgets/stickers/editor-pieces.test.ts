import { expect, test } from 'vitest';
import { shortLink } from './editor-pieces.tsx';

test.each([
  ['https://www.shop.example/', 'shop.example'],
  ['https://youtube.com/@हिंदीसमाचार', 'youtube.com/@हिंदीसमाचार'],
  ['https://shop.example/50%-off', 'shop.example/50%-off'],
])('%s is listed as %s', (typed, shown) => {
  expect(shortLink(new URL(typed).href)).toBe(shown);
});
