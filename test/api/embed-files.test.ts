import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { ROOT } from '../support/server-process.ts';
import { serverForTests } from '../support/test-server.ts';

const FOLDER = join(ROOT, 'dist', 'embed');
const server = serverForTests();

test.each(['br', 'gzip'])('every chunk is immutable, and comes as %s', async (encoding) => {
  const chunks = readdirSync(join(FOLDER, 'embed')).filter((name) =>
    /^(?!firebase-).*\.js$/.test(name),
  );
  expect(chunks).not.toEqual([]);

  for (const chunk of chunks) {
    expect(chunk).toMatch(/-[\w-]{6}\.js$/);
    const response = await fetch(`${server.url}/embed/${chunk}`, {
      headers: { 'accept-encoding': encoding },
    });
    expect(Object.fromEntries(response.headers)).toMatchObject({
      'cache-control': 'public, max-age=31536000, immutable',
      'content-encoding': encoding,
      vary: expect.stringMatching(/accept-encoding/i),
    });
    expect(await response.text()).toBe(readFileSync(join(FOLDER, 'embed', chunk), 'utf8'));
  }
});

test('a chunk that is missing is not cached for good', async () => {
  const { status, headers } = await fetch(`${server.url}/embed/gone-123456.js`);
  expect([status, headers.get('cache-control') ?? '']).toEqual([
    404,
    expect.not.stringContaining('immutable'),
  ]);
});
