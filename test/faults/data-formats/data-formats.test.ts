import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { unzipSync } from 'fflate';
import { afterAll, beforeAll, describe, expect, test, vi } from 'vitest';
import { DATA_FORMAT } from '../../../server/adapters/sqlite/migrations.ts';
import { travelTo } from '../../support/clock.ts';
import { serverForTests } from '../../support/test-server.ts';
import { ask, fixtureFile } from './fixture.ts';

const FORMATS = Array.from({ length: DATA_FORMAT }, (_, index) => index + 1);

describe.each(FORMATS)('data of format %i', (format) => {
  const { 'record.json': recordBytes, ...files } = unzipSync(readFileSync(fixtureFile(format)));
  const { time, questions, answers } = JSON.parse(Buffer.from(recordBytes).toString());

  beforeAll(() => {
    // Back to when it was made, so that no reminder has come due and no gift has run out since.
    travelTo(time);
    for (const [name, bytes] of Object.entries(files)) {
      mkdirSync(dirname(join(server.folder, name)), { recursive: true });
      writeFileSync(join(server.folder, name), bytes);
    }
  });
  afterAll(() => vi.useRealTimers());
  const server = serverForTests({ demo: {} });

  test('opens, and gives every answer that it gave', async () => {
    expect(await ask(server.url, questions)).toMatchObject(answers);
  });

  test('still has every file that those answers name', async () => {
    const paths = new Set(JSON.stringify(answers).match(/\/media\/[^"]+/g));
    expect(paths.size).toBeGreaterThan(3);
    for (const path of paths) expect((await fetch(server.url + path)).status, path).toBe(200);
  });
});
