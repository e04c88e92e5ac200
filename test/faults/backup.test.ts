import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { afterAll, expect, test } from 'vitest';
import { DATA_FORMAT } from '../../server/adapters/sqlite/migrations.ts';
import { launchEmptyDemo } from '../support/empty-demo.ts';
import { makeTemporaryFolder } from '../support/folders.ts';
import { newVisitor, openPromotion } from '../support/mixed-load.ts';
import { launch, launchServer } from '../support/server-process.ts';

const root = makeTemporaryFolder();
afterAll(root.remove);
const inRoot = (...names: string[]) => join(root.path, ...names);
const NO_LIMITS = { STORYLENS_RATE_LIMITS: 'off' };

async function storylens(dataFolder: string, ...args: string[]) {
  const { exited, output } = launch(args, { STORYLENS_DATA: inRoot(dataFolder) });
  return { code: await exited, said: output.stdout + output.stderr };
}

const refusal = (words: RegExp) => ({ code: 1, said: expect.stringMatching(words) });

test('a backup made under load brings back every document and file from before it began', async () => {
  const server = await launchEmptyDemo(inRoot('live'), NO_LIMITS);
  const { owner: _owner, ...target } = await openPromotion(server.url, 1);
  const before = Array.from({ length: 5 }, () => newVisitor(server.url, target));
  await Promise.all(before.map((visitor) => visitor.proceed()));

  let backup: unknown;
  storylens('live', 'backup', inRoot('nightly', 'one')).then((outcome) => {
    backup = outcome;
  });
  while (!backup) await newVisitor(server.url, target).proceed();
  await server.stop();
  expect(backup).toEqual({ code: 0, said: expect.stringMatching(/^Backed up \d+ documents/) });

  expect((await storylens('new', 'restore', inRoot('nightly', 'one'))).code).toBe(0);
  const restored = await launchServer(inRoot('new'), [], { PORT: new URL(server.url).port });
  await Promise.all(before.map((visitor) => visitor.check())).finally(restored.stop);
});

test('neither command writes over data, or takes what is not whole', async () => {
  const [live, backup] = [inRoot('live'), inRoot('nightly', 'one')];
  expect(await storylens('live', 'backup', backup)).toEqual(refusal(/holds data already/));
  expect(await storylens('live', 'restore', backup)).toEqual(refusal(/move that folder away/));
  expect(await storylens('live', 'backup', join(live, 'files', 'b'))).toEqual(refusal(/among/));
  expect(await storylens('none', 'backup', inRoot('b'))).toEqual(refusal(/no data in/));
  expect(await storylens('none', 'restore', inRoot('b'))).toEqual(refusal(/no finished backup/));

  const file = join(backup, 'storylens.sqlite');
  const whole = readFileSync(file);
  writeFileSync(file, whole.subarray(0, whole.length / 2));
  expect(await storylens('none', 'restore', backup)).toEqual(refusal(/^Cannot copy .*malformed/));

  writeFileSync(file, whole);
  const database = new Sqlite(file);
  database.pragma(`user_version = ${DATA_FORMAT + 1}`);
  database.close();
  expect(await storylens('none', 'restore', backup)).toEqual(refusal(/Upgrade Storylens/));
  expect(existsSync(inRoot('none', 'storylens.sqlite'))).toBe(false);
});
