import { expect, test, vi } from 'vitest';
import { batching } from './batching.ts';

test('what comes in one turn is done together, and each caller gets their own outcome', async () => {
  const work = vi.fn((numbers: number[]) => numbers.map((number) => number * 2));
  const double = batching(work);
  expect(await Promise.all([double(1), double(2)])).toEqual([2, 4]);
  expect(await double(3)).toBe(6);
  expect(work.mock.calls).toEqual([[[1, 2]], [[3]]]);
});

test('a failure reaches all of its batch, and no later one', async () => {
  const send = batching(vi.fn((items) => items).mockImplementationOnce(() => JSON.parse('{')));
  const outcomes = await Promise.allSettled([send(1), send(2)]);
  expect(outcomes.map(({ status }) => status)).toEqual(['rejected', 'rejected']);
  expect(await send(3)).toBe(3);
});
