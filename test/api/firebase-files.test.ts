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
  for (const { source, headers } of settings.hosting.headers) {
    const files = readdirSync(join(ROOT, settings.hosting.public, source.replace('**', '')));
    const file = files.find((name) => name.endsWith('.js'));
    const reply = await fetch(server.url + source.replace('**', file), {
      headers: { origin: 'https://shop.example' },
    });
    expect(reply.status).toBe(200);
    expect(headers.map(({ key }) => ({ key, value: reply.headers.get(key) }))).toEqual(headers);
  }
});

test('Hosting leaves the loader to the function, which writes its address in', () => {
  expect(settings.hosting.ignore).toContain('embed.js');
});
