import { readdirSync, readFileSync } from 'node:fs';
import { get } from 'node:http';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { describe, expect, test } from 'vitest';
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
    expect(chunk).toMatch(/-[\w-]{7}\.js$/);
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

test('each widget has a lasting name, which no cache keeps and which leads to this release', async () => {
  const loader = await (await fetch(`${server.url}/embed.js`)).text();
  const names = loader.match(/widgets\/[\w-]+\.js/g);
  expect(names.toSorted()).toEqual(
    ['customers', 'drawer', 'player', 'prize-card', 'story-row', 'wizard'].map(
      (name) => `widgets/mount-${name}.js`,
    ),
  );
  for (const name of names) {
    const reply = await fetch(`${server.url}/${name}`);
    const caching = ['cache-control', 'etag', 'last-modified'].map((key) => reply.headers.get(key));
    expect(caching).toEqual(['public, max-age=0', null, null]);
    expect(loader).toContain(/export\*from"\.\.(.+?)"/.exec(await reply.text())[1]);
  }
});

test('no chunk calls a built-in that Prototype.js or MooTools gives another meaning', () => {
  // The one `reduce` is in the library for QR codes, and `qrShape` steers clear of it.
  const REPLACED =
    /\bArray\.from\(|(new|instanceof) (Event|Element|Request|Document|Window)\b|\.entries\(\)|(?<!parentNode&&\w+)\.remove\(\)|(?<!\.modules\)\w+=\w+)\.reduce\(/;
  const faults = readdirSync(join(FOLDER, 'embed'))
    .filter((name) => /^(?!firebase-).*\.js$/.test(name))
    .flatMap((name) => {
      const [call] = REPLACED.exec(readFileSync(join(FOLDER, 'embed', name), 'utf8')) ?? [];
      return call ? [`${name}: ${call}`] : [];
    });
  expect(faults).toEqual([]);
});

/** The texts of the built scripts in a folder of `dist`. */
function scriptsIn(folder: string) {
  const path = join(ROOT, 'dist', folder);
  return readdirSync(path)
    .filter((name) => name.endsWith('.js'))
    .map((name) => readFileSync(join(path, name), 'utf8'));
}

test('no chunk keeps the stores’ counter on the page', () => {
  expect(scriptsIn('embed/embed').join()).not.toContain('globalThis.nanostoresGlobal');
});

test.each(['embed/embed', 'site/assets'])(
  'in %s, Firestore has no image with which to ask google.com',
  (folder) => {
    const pinging = scriptsIn(folder).filter((code) => code.includes('google.com/images'));
    expect(pinging).toHaveLength(1);
    // If the library comes to ask in another way, the stand-in needs another look.
    expect(pinging[0].includes('TestLoadImage')).toBe(true);
    expect(/\bnew Image\b/.test(pinging[0])).toBe(false);
  },
);

test('the site holds the model once, so it knows the errors that the SDK throws', () => {
  const errorClasses = scriptsIn('site/assets')
    .join()
    .match(/\bname=.StorylensError\b/g);
  expect(errorClasses).toHaveLength(1);
});

describe('the loader', () => {
  const published = serverForTests({ env: { STORYLENS_URL: 'https://stories.example' } });
  const shared = serverForTests({ demo: { share: 'https://tunnel.example' } });

  /** `fetch` will not send a Host of one's choosing. */
  async function loaderFrom(url: string, headers = {}) {
    const reply = await new Promise((resolve) => get(`${url}/embed.js`, { headers }, resolve));
    const script = await text(reply);
    const [, host] = /new URL\(("(?:\\.|[^"])*")/.exec(script) ?? [];
    return { ...reply.headers, status: reply.statusCode, script, host: host && JSON.parse(host) };
  }

  test("names the server's public address, whatever a request claims", async () => {
    const forged = { host: 'forged.example', 'x-forwarded-host': 'forged.example' };
    expect(await loaderFrom(published.url, forged)).toMatchObject({
      host: 'https://stories.example',
      vary: 'Accept-Encoding',
    });
    expect((await loaderFrom(shared.url, forged)).host).toBe('https://tunnel.example');
    expect((await loaderFrom(shared.url)).host).toBe(shared.url);
  });

  test("without one, names the request's host, as text and for that request alone", async () => {
    const odd = await loaderFrom(server.url, { host: 'a"+$&+"b.example' });
    expect(odd).toMatchObject({
      host: 'http://a"+$&+"b.example',
      vary: expect.stringContaining('Host, X-Forwarded-Host'),
    });
    const usual = await loaderFrom(server.url, { 'if-none-match': odd.etag });
    expect(usual.host).toBe(server.url);
    expect((await loaderFrom(server.url, { 'if-none-match': usual.etag })).status).toBe(304);
  });

  test.each(['br', 'gzip'])('comes as %s, and can be inlined in any encoding', async (encoding) => {
    const reply = await fetch(`${server.url}/embed.js`, {
      headers: { 'accept-encoding': encoding },
    });
    const script = await reply.text();
    expect([reply.headers.get('content-encoding'), script]).toEqual([
      encoding,
      (await loaderFrom(server.url)).script,
    ]);
    expect(script).not.toMatch(/[^\n -~]|<\/script|<!--/i);
  });
});
