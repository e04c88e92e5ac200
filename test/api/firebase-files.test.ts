import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import settings from '../../firebase.json';
import indexFile from '../../firestore.indexes.json';
import { indexFileFor } from '../../scripts/firestore-indexes/index-file.ts';
import { INDEXES } from '../../server/declarations.ts';
import { ROOT } from '../support/server-process.ts';
import { serverForTests } from '../support/test-server.ts';

const server = serverForTests();

test('the index file is current (`npm run indexes` writes it), and fits a project', () => {
  expect(indexFile).toEqual(indexFileFor(INDEXES));
  expect(indexFile.indexes.length).toBeLessThanOrEqual(200);
  expect(indexFile.fieldOverrides.length).toBeLessThanOrEqual(200);
});

test("Hosting sends the embed's files with the headers that the server gives them", async () => {
  const chunks = readdirSync(join(ROOT, settings.hosting.public, 'embed'));
  const chunk = chunks.find((name) => name.endsWith('.js'));

  for (const { source, headers } of settings.hosting.headers) {
    const reply = await fetch(server.url + source.replace('**', chunk), {
      headers: { origin: 'https://shop.example' },
    });
    expect(reply.status).toBe(200);
    expect(headers.map(({ key }) => ({ key, value: reply.headers.get(key) }))).toEqual(headers);
  }
});
