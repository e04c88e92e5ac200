import { expect, test } from 'vitest';
import { paint, readRgba } from '../../test/support/made-up-posters.ts';
import { gradeOf, ratePoster } from './index.ts';

const poster = await readRgba('samples/silverhorn/poster.jpg');
const levelAt = (x, y) => poster.data[(2 * y * poster.width + 2 * x) * 4];

test('a detailed poster is good', () => {
  expect(ratePoster(poster)).toEqual({ score: 100, flaws: [] });
  expect(gradeOf(ratePoster(poster))).toBe('good');
});

test.each([
  ['plain', 'poor', paint(600, 900, () => 200)],
  ['faint', 'poor', paint(600, 900, (x, y) => 150 + levelAt(x, y) / 10)],
  [
    'repetitive',
    'poor',
    paint(600, 900, (x, y) => ((Math.floor(x / 50) + Math.floor(y / 50)) % 2) * 255),
  ],
  [
    'repetitive',
    'poor',
    paint(600, 900, (x, y) => (Math.hypot((x % 47) - 23, (y % 47) - 23) < 12 ? 0 : 255)),
  ],
  ['uneven', 'poor', paint(600, 900, (x, y) => (x < 420 && y < 210 ? levelAt(x, y + 600) : 128))],
  ['narrow', 'fair', paint(120, 900, (x, y) => levelAt(x + 200, y))],
  ['small', 'fair', paint(120, 180, (x, y) => levelAt(5 * x, 5 * y))],
])('a %s poster is %s', (flaw, grade, image) => {
  const rating = ratePoster(image);
  expect(rating.flaws).toContain(flaw);
  expect(gradeOf(rating)).toBe(grade);
});
