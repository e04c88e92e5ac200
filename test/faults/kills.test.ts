import { expect, onTestFinished, test } from 'vitest';
import { makeTemporaryFolder } from '../support/folders.ts';
import { survivesKills } from './kill-rounds.ts';

test('killed three times under mixed load, it has all that it acknowledged, once, and its jobs finish', async () => {
  const folder = makeTemporaryFolder();
  onTestFinished(folder.remove);
  const visitors = await survivesKills(folder.path, 3, Number(process.env.PROPERTY_SEED ?? 4300));
  expect(visitors).toBeGreaterThan(6);
});
