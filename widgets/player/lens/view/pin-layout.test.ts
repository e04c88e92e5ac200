import { expect, test } from 'vitest';
import { chooseLabelled } from './pin-layout.ts';

const pin = (x, y, isLabelled = true) => ({ centre: [x, y], width: 160, isLabelled });

test('a label never covers another pin, and the first pin has the first claim', () => {
  expect(chooseLabelled([pin(0, 0), pin(0, 50), pin(170, 0)])).toEqual([true, true, true]);
  expect(chooseLabelled([pin(0, 0), pin(120, 10)])).toEqual([true, false]);
  expect(chooseLabelled([pin(0, 0), pin(60, 10)])).toEqual([false, false]);
});

test('at the edge of fitting, a pin stays as it is', () => {
  expect(chooseLabelled([pin(0, 0, true), pin(0, 48, false)])).toEqual([true, false]);
});
