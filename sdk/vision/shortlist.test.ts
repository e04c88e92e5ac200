import { expect, test } from 'vitest';
import { BANDS, shoot } from '../../test/support/bands.ts';
import { dice, madeUpPoster, madeUpWall, paint } from '../../test/support/made-up-posters.ts';
import { buildIndex, buildTarget, createShortlist, DamagedDataError } from './index.ts';

const posters = await Promise.all([1, 2, 3].map(madeUpPoster));
const blank = paint(64, 64, () => 255);
const targets = [blank, ...posters].map(buildTarget);
const index = buildIndex(targets);

test('puts the poster in view first, near or far', async () => {
  const [shortlist, wall, roll] = [createShortlist(index), await madeUpWall(2), dice(1)];
  for (const band of [BANDS['tilted 45°'], BANDS.far]) {
    const firsts = posters.map((poster) => shortlist(shoot(band, poster, wall, roll).frame)[0]);
    expect(firsts).toEqual([1, 2, 3]);
  }
  expect(shortlist(blank)).toEqual([]);
});

test('an index of no posters lists none', () => {
  expect(createShortlist(buildIndex([]))(posters[0])).toEqual([]);
});

test('refuses a damaged index, and a target in its place', () => {
  expect(() => createShortlist(index.subarray(0, 5000))).toThrow(DamagedDataError);
  expect(() => createShortlist(targets[1])).toThrow(DamagedDataError);
});
