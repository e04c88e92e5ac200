import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, type Page } from '@playwright/test';
import { buildSync } from 'esbuild';
import { ROOT } from '../support/server-process.ts';
import { watchConsole } from './console.ts';
import { expectVideoPlays, press, test } from './fixtures.ts';

const playerOn = (page: Page) => page.locator('storylens-player').first();

test.describe('a React page rendered on a server', () => {
  /** With the built package, and React's development build, which reports every mismatch. */
  function bundle(name: string, platform: 'node' | 'browser') {
    const { outputFiles } = buildSync({
      entryPoints: [join(ROOT, 'test/e2e/react-shop', name)],
      platform,
      bundle: true,
      write: false,
      tsconfigRaw: { compilerOptions: { jsx: 'react-jsx' } },
    });
    return outputFiles[0].text;
  }

  async function openShop(page: Page, { url, storyId, promotionId, ownerId }, otherSite) {
    const props = { url, storyId, promotionId, ownerId };
    const input = bundle('server.tsx', 'node');
    const html = execFileSync(process.execPath, ['-', JSON.stringify(props)], {
      input,
      stdio: 'pipe',
    });
    await page.goto(otherSite.publish(`<div id="shop">${html}</div>`));
    await page.addScriptTag({ content: bundle('browser.tsx', 'browser') });
    return () => page.evaluate((given) => window.hydrate(given), props);
  }

  test('shows sized posters, and hydrates in place under StrictMode', async ({
    page,
    demo,
    otherSite,
  }) => {
    const complaints = watchConsole(page);
    const hydrate = await openShop(page, demo, otherSite);
    const heard = page.getByTestId('heard');
    const posters = ['The sleeper', 'A small one'].map((name) => page.getByRole('img', { name }));
    for (const poster of posters) await expect(poster).toHaveJSProperty('naturalWidth', 540);
    const before = await Promise.all([...posters, heard].map((it) => it.boundingBox()));
    expect(before.slice(0, 2)).toMatchObject([
      { width: 324, height: 576 },
      { width: 180, height: 320 },
    ]);
    const fromServer = await playerOn(page).elementHandle();

    await hydrate();
    await expectVideoPlays(playerOn(page));
    await expect(page.locator('storylens-prize-card')).toHaveAttribute('state', 'ready');
    const players = await page.locator('storylens-player').all();
    expect(await Promise.all([...players, heard].map((it) => it.boundingBox()))).toEqual(before);
    expect(await fromServer.evaluate((player) => player.isConnected)).toBe(true);
    await expect(playerOn(page).getByRole('button', { name: 'Anhalten' })).toBeVisible();

    await press(page, 'Change');
    await expect(playerOn(page)).toHaveJSProperty('labels', undefined);
    await expect(playerOn(page)).not.toHaveAttribute('loop');
    await playerOn(page).evaluate((player) => Reflect.set(player, 'muted', false));
    await expect(heard).toHaveText('Heard: ready; mute, anew');
    expect(complaints).toEqual([]);
  });

  test('hydrates elements that started before it', async ({ page, demo, otherSite }) => {
    const complaints = watchConsole(page);
    const hydrate = await openShop(page, demo, otherSite);
    await page.evaluate(() => window.defineWidgets());
    await expectVideoPlays(playerOn(page));

    await hydrate();
    await expect(page.getByTestId('heard')).toHaveText('Heard: ready');
    expect(complaints).toEqual([]);
  });
});

test.describe('a self-contained script', () => {
  const read = (name: string) => readFileSync(join(ROOT, 'dist/standalone', name), 'utf8');

  /** The partner serves it, under a policy that lets no script come from the host. */
  async function open(
    { page, demo, otherSite },
    name,
    { host = demo.url, body = read(name) } = {},
  ) {
    await page.route(`**/${name}`, (route) =>
      route.fulfill({ body, contentType: 'text/javascript' }),
    );
    const integrity = JSON.parse(read('integrity.json'))[name];
    const html = `
      <script src="/${name}" integrity="${integrity}" data-host="${host}"></script>
      <storylens-player story="${demo.storyId}" autoplay></storylens-player>
      <storylens-prize-card promotion="${demo.promotionId}" style="display: inline-grid"></storylens-prize-card>
      <storylens-wizard></storylens-wizard>
      <storylens-chat-drawer recipient="${demo.ownerId}"></storylens-chat-drawer>`;
    await page.goto(otherSite.publish(html, { 'content-security-policy': "script-src 'self'" }));
  }

  for (const name of ['storylens.js', 'storylens-firebase.js']) {
    test(`${name} runs all four widgets, and fetches no more code`, async ({
      page,
      demo,
      otherSite,
    }) => {
      const scripts = [];
      page.on('request', (it) => it.resourceType() === 'script' && scripts.push(it.url()));
      await open({ page, demo, otherSite }, name);
      await expectVideoPlays(playerOn(page));
      await page.locator('storylens-wizard').scrollIntoViewIfNeeded();
      await expect(page.locator('main > [state=ready]')).toHaveCount(4);

      await page.locator('storylens-chat-drawer').evaluate((drawer) => drawer.prefill('Hello'));
      await expect(page.locator('storylens-chat-drawer').getByRole('textbox')).toHaveValue('Hello');
      expect(scripts).toHaveLength(1);
    });
  }

  test('does not run once altered, and names a malformed host', async ({
    page,
    demo,
    otherSite,
  }) => {
    const complaints = watchConsole(page);
    const body = `${read('storylens.js')};`;
    await open({ page, demo, otherSite }, 'storylens.js', { body });
    expect(await page.evaluate(() => customElements.get('storylens-player'))).toBeUndefined();
    await expect.poll(() => complaints.join()).toContain('integrity');

    await open({ page, demo, otherSite }, 'storylens.js', { host: 'stories.example.com' });
    await expect.poll(() => complaints.join()).toContain('data-host="stories.example.com"');
  });
});
