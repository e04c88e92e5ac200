import { readFile } from 'node:fs/promises';
import { expect, test } from 'vitest';
import { BANDS, shoot } from '../../test/support/bands.ts';
import { cornersFor, handHeld, meanError, photograph } from '../../test/support/camera.ts';
import { dice, madeUpWall, readRgba } from '../../test/support/made-up-posters.ts';
import { buildTarget, createTracker } from './index.ts';

const poster = await readRgba('samples/ambermere/poster.jpg');
const wall = await madeUpWall(1);
const tracker = createTracker(buildTarget(poster));

function locateAfresh(frame) {
  tracker.reset();
  return tracker.locate(frame);
}

test.each(['turned', 'far', 'shaken', 'dim', 'partly hidden', 'glare', 'close-up'])(
  'finds the corners: %s',
  (band) => {
    const { frame, corners } = shoot(BANDS[band], poster, wall, dice(3));
    expect(meanError(locateAfresh(frame), corners)).toBeLessThan(1.5);
  },
);

test('finds nothing on a bare wall, or on another poster of the same series', async () => {
  const roll = dice(4);
  const sibling = await readRgba('samples/saffron-coast/poster.jpg');
  expect(locateAfresh(photograph({ wall, roll }))).toBeNull();
  expect(locateAfresh(shoot(BANDS.easy, sibling, wall, roll).frame)).toBeNull();
});

test('follows a moving poster without lag, loses it, and finds it again', () => {
  const roll = dice(5);
  const errorAt = (seconds) => {
    const corners = cornersFor(poster, handHeld(seconds, 2));
    return meanError(tracker.locate(photograph({ wall, poster, corners, roll })), corners);
  };
  for (let frame = 0; frame < 5; frame++) expect(errorAt(frame / 30)).toBeLessThan(0.5);
  expect(tracker.locate(photograph({ wall, roll }))).toBeNull();
  expect(errorAt(1)).toBeLessThan(0.5);
});

test('holds still under noise', () => {
  const scene = {
    wall,
    poster,
    corners: cornersFor(poster, {}),
    roll: dice(6),
    light: 0.3,
    noise: 6,
  };
  const first = locateAfresh(photograph(scene));
  for (let frame = 0; frame < 3; frame++) {
    expect(meanError(tracker.locate(photograph(scene)), first)).toBeLessThan(0.1);
  }
});

test("answers in a large frame's own pixels", () => {
  const whole = [
    [0, 0],
    [1200, 0],
    [1200, 1800],
    [0, 1800],
  ];
  expect(meanError(locateAfresh(poster), whole)).toBeLessThan(1);
});

test.each([
  [1, 1],
  [3, 900],
  [900, 3],
  [40, 30],
])('finds nothing in a frame of %i by %i', (width, height) => {
  expect(tracker.locate({ data: new Uint8Array(width * height * 4), width, height })).toBeNull();
});

test('refuses a frame that is not RGBA', () => {
  expect(() => tracker.locate({ data: new Uint8Array(300), width: 10, height: 10 })).toThrow(
    'four bytes a pixel',
  );
});

test('still reads a target stored in version 1', async () => {
  const stored = createTracker(await readFile('test/support/ambermere-v1.target'));
  const { frame, corners } = shoot(BANDS['tilted 60°'], poster, wall, dice(8));
  expect(meanError(stored.locate(frame), corners)).toBeLessThan(1);
});
