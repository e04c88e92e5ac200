import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { contract } from '../../sdk/contract/index.ts';
import { SITE_ROUTES } from '../../sdk/model/site-paths.ts';
import { ROOT } from '../support/server-process.ts';

const page = readFileSync(join(ROOT, 'docs/features.md'), 'utf8');

/** The names in code type, by column, in the table under a heading. */
function columnsUnder(heading: string) {
  const section = page.split('\n## ').find((text) => text.startsWith(heading));
  const rows = section
    .split('\n')
    .filter((line) => line.startsWith('| '))
    .slice(1);
  const namesIn = (cell: string) => [...cell.matchAll(/`([^`]+)`/g)].map(([, name]) => name);
  return [1, 2, 3].map((column) => rows.flatMap((row) => namesIn(row.split('|')[column])));
}

test('the map of features has every call and route', () => {
  expect(columnsUnder('Calls')[0].sort()).toEqual(Object.keys(contract).sort());

  const [named] = columnsUnder('Routes');
  const covers = (route: string) => (name: string) =>
    name.endsWith('*') ? route.startsWith(name.slice(0, -1)) : route === name;
  expect(SITE_ROUTES.filter((route) => !named.some(covers(route)))).toEqual([]);
});

test.each([
  ['Routes', 'site/pages', 'test/e2e/*.spec.ts'],
  ["The server's routes", 'server', 'test/api/*.test.ts'],
  ['Calls', 'server', 'test/api/*.test.ts'],
  ['Rules', 'sdk/model', 'sdk/model/*.test.ts'],
])('the code and tests that it names under %s exist', (heading, folder, testPattern) => {
  const [, code, tests] = columnsUnder(heading);
  const paths = [
    ...code.map((name) => join(folder, name)),
    ...tests.map((name) => testPattern.replace('*', name)),
  ];
  expect(paths.filter((path) => !existsSync(join(ROOT, path)))).toEqual([]);
});
