import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { findFile } from '../../examples/import/find-file.mjs';
import { problemOf } from '../../examples/import/publish-row.mjs';
import { readRows } from '../../examples/import/read-rows.mjs';
import { streamWorkbook } from '../../server/spreadsheets/workbook.ts';
import { makeTemporaryFolder } from '../support/folders.ts';
import { serverForTests } from '../support/test-server.ts';

// The whole script runs in test/e2e/agency.spec.ts.

const server = serverForTests();
const folder = makeTemporaryFolder();
const reader = {};

beforeAll(async () => {
  reader.client = server.newClient();
  await reader.client.auth.ensureUser();
});
afterAll(() => folder.remove());

function read(content: string | Uint8Array, name = 'posters.csv') {
  writeFileSync(join(folder.path, name), content);
  return readRows(join(folder.path, name), reader.client);
}

const FIELDS = { id: '101', name: 'Crème brûlée; café, thé\nà emporter', poster: 'été.jpg' };
const csv = (separator: string, headings = ['Id', 'Name', 'Poster']) =>
  `${headings.join(separator)}\r\n${['101', `"${FIELDS.name}"`, 'été.jpg'].join(separator)}\r\n`;

test.each([
  ['commas', csv(',')],
  ['semicolons and a byte order mark', `\ufeff${csv(';')}`],
  ['tabs in UTF-16', Buffer.from(`\ufeff${csv('\t')}`, 'utf16le')],
  ['Windows-1252', Buffer.from(csv(';'), 'latin1')],
  ['odd headings', csv(',', [' ID', 'name ', '\u00a0POSTER'])],
  [
    'a title, empty rows and decomposed letters',
    `Spring;;\r\n;;\r\n${csv(';')};;`.normalize('NFD'),
  ],
])('reads a CSV file with %s', async (_form, content) => {
  expect((await read(content)).rows.map(({ fields }) => fields)).toEqual([FIELDS]);
});

test('reads a workbook, whose ids may be numbers', async () => {
  const columns = Object.keys(FIELDS).map((title) => ({
    title,
    width: 20,
    cell: (row) => row[title],
  }));
  const pages = [[{ ...FIELDS, id: 101 }]];
  const parts = [];
  for await (const part of streamWorkbook({ name: 'Posters', timeZone: 'UTC', columns, pages })) {
    parts.push(part);
  }
  const { rows } = await read(Buffer.concat(parts), 'posters.XLSX');
  expect(rows).toEqual([{ number: 2, fields: FIELDS }]);
});

test('names the rows that it cannot use, by their numbers in the sheet', async () => {
  const lines = ['Poster,Name,Price', 'a.jpg,A,1', '', 'A.JPG,B,1', ',C,1', 'd.jpg,D, and more,1'];
  expect(await read(lines.join('\n'))).toMatchObject({
    ignored: ['price'],
    rows: [
      { number: 2, fields: { id: 'a.jpg' } },
      { number: 4, problem: 'Row 2 has the same id, "a.jpg".' },
      { number: 5, problem: 'It names no poster.' },
      { number: 6, problem: expect.stringContaining('more cells') },
    ],
  });
});

test.each([
  ['', 'It is empty.'],
  ['Name,Picture\nA,a.jpg', 'no column with the heading "Poster"'],
  ['Name,Poster', 'no rows'],
  ['Name,Poster,poster\nA,a.jpg,b.jpg', 'Two columns'],
  ['Name,Poster\n"A,a.jpg\nB,b.jpg', 'Row 2 has a quotation mark'],
])('refuses the whole of %j', (content, why) => expect(read(content)).rejects.toThrow(why));

test('names the column of what the server refuses', async () => {
  const touchpoints = [{ kind: 'link', url: 'not a link', label: 'Go' }];
  const saving = reader.client.stories.save({ externalId: 'P-1', touchpoints });
  expect(await saving.catch(problemOf)).toMatch(/^Link: Enter a web address/);
});

test('finds a file whatever its case, Unicode form or slashes, within the folder', async () => {
  const files = join(folder.path, 'files');
  mkdirSync(join(files, 'Spring'), { recursive: true });
  const path = join(files, 'Spring', 'Été.JPG'.normalize('NFD'));
  writeFileSync(path, '');
  expect(await findFile(files, '.\\spring\\été.jpg')).toBe(path);
  await expect(findFile(files, '../posters.csv')).rejects.toThrow('There is no file');
});
