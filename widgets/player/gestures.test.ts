import { expect, test } from 'vitest';
import { stepFor } from './gestures.ts';

test.each([
  ['a tap on the right', { across: 0.8 }, 'next', 'previous'],
  ['a tap on the left', { across: 0.1 }, 'previous', 'next'],
  ['a tap in the middle', {}, 'next', 'next'],
  ['a swipe to the left', { deltaX: -80 }, 'next', 'previous'],
  ['a slow swipe to the right', { deltaX: 80, wasHeld: true }, 'previous', 'next'],
  ['a hold', { wasHeld: true }, undefined, undefined],
  ['a scroll', { deltaX: 50, deltaY: 200 }, undefined, undefined],
])('%s, left to right and right to left', (_gesture, change, leftToRight, rightToLeft) => {
  const stroke = { across: 0.5, deltaX: 0, deltaY: 0, wasHeld: false, ...change };
  expect([stepFor(stroke, false), stepFor(stroke, true)]).toEqual([leftToRight, rightToLeft]);
});
