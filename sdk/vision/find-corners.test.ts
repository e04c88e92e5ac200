import sharp from 'sharp';
import { describe, expect, test } from 'vitest';
import { POSTER, photograph, SNAPSHOT } from '../../test/support/snapshots.ts';
import { CORNER_SEARCH_SIDE, findCorners } from './find-corners.ts';
import { distance, type Quad } from './geometry.ts';
import { paperAspect, straighten } from './straighten.ts';

const pixelsOf = async (picture) => {
  const { data, info } = await picture.ensureAlpha().raw().toBuffer({ resolveWithObject: true });
  return { data, width: info.width, height: info.height };
};

const VIEWS = {
  'from the left': { yaw: 25, pitch: 0, roll: 3 },
  'from below': { yaw: 0, pitch: -25, roll: -2 },
  askew: { yaw: -20, pitch: 15, roll: 12 },
  'almost straight on': { yaw: 3, pitch: 2, roll: 1.5 },
};

describe.each(Object.entries(VIEWS))('a poster seen %s', (_name, view) => {
  test.each(['plaster', 'bricks'])('is found on %s', async (wall) => {
    const { picture, corners } = await photograph({ ...view, wall, height: 800 });
    const found = findCorners(await pixelsOf(picture.resize({ height: CORNER_SEARCH_SIDE })));
    const errors = corners.map(([x, y], index) => distance([x / 2, y / 2], found[index]));
    expect(Math.max(...errors)).toBeLessThan(2);
  });

  test('gets its own shape and picture back', async () => {
    const { picture, corners } = await photograph({ ...view, height: 600 });
    const photo = await pixelsOf(picture);
    expect(paperAspect(corners, photo)).toBeCloseTo(2 / 3, 2);

    const { data, width, height } = straighten(photo, corners, 1920);
    const small = (image) => image.resize(20, 30, { fit: 'fill' }).removeAlpha().raw().toBuffer();
    const ours = await small(sharp(data, { raw: { width, height, channels: 4 } }));
    const original = await small(sharp(POSTER));
    const difference = ours.reduce((sum, level, at) => sum + Math.abs(level - original[at]), 0);
    expect(difference / ours.length).toBeLessThan(3);
  });
});

test('nothing is suggested for artwork, a bare wall or a tiny picture', async () => {
  const artwork = sharp(POSTER).resize({ height: 360 });
  const framed = sharp(await artwork.toBuffer()).extend({
    top: 20,
    bottom: 20,
    left: 20,
    right: 20,
    background: 'white',
  });
  const wall = (await photograph({ ...SNAPSHOT, wall: 'bricks', height: 400, bare: true })).picture;
  for (const picture of [artwork, framed, wall, sharp(POSTER).resize(1, 1)]) {
    expect(findCorners(await pixelsOf(picture))).toBeUndefined();
  }
});

test('the result keeps to the longest side', () => {
  const photo = { data: new Uint8Array(100 * 50 * 4).fill(200), width: 100, height: 50 };
  const whole: Quad = [
    [0, 0],
    [100, 0],
    [100, 50],
    [0, 50],
  ];
  const { data, width, height } = straighten(photo, whole, 40);
  expect([width, height, new Set(data)]).toEqual([40, 20, new Set([200])]);
});
