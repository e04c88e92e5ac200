import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { devices, expect, type Page } from '@playwright/test';
import { allWidgets, ownerAt, ROOMY, useAll } from './all-widgets.ts';
import { boxOn, drawerFor, peopleAt, say, scriptOn } from './chat-steps.ts';
import { expectVideoPlays, press, test } from './fixtures.ts';

test.use({ contextOptions: { reducedMotion: 'reduce' } });

const inline = (code: string) => `<script>${code}</script>`;

function library(name: string, file: string) {
  const folder = createRequire(import.meta.url)
    .resolve(name)
    .replace(/[\w.-]+$/, '');
  return inline(readFileSync(folder + file, 'utf8'));
}

/** What Prototype.js 1.6 and 1.7 and MooTools do to the built-ins. None of them is on npm. */
const OLD_LIBRARIES = inline(`
  Array.from = (items) => [].slice.call(items);
  Array.prototype.entries = function () { return this.slice(); };
  Array.prototype.reduce = function () { return this.length > 1 ? this : this[0]; };
  Array.prototype.toJSON = function () { return '[' + this + ']'; };
  Object.keys = (object) => { const keys = []; for (const key in object) keys.push(key); return keys; };
  HTMLElement.prototype.remove = function () { return this.parentNode.removeChild(this); };
  Document = function () {};
  Event = function (event) { return event.type.indexOf('key'); };`);

test('an optimiser’s copy from an earlier release works, among old libraries and a theme’s rules', async ({
  page,
  demo,
  otherSite,
}) => {
  const loader = await (await fetch(`${demo.url}/embed.js`)).text();
  const stale = loader.replace(/(embed\/[\w-]+)-[\w-]{7}\.js/g, '$1-gone00.js');
  expect(stale).not.toBe(loader);
  const combined = inline(`"use strict"; var before = 1 // no semicolon${stale}(window.after = 2)`);
  const theme = `<style>body :empty { display: none } main { display: flex; flex-flow: column wrap; align-items: start }
    storylens-chat-drawer { position: relative; width: 100%; padding: 10px }</style>`;
  const widgets = (await allWidgets(demo)).replace(scriptOn(demo), '');
  const failed = [];
  page.on('response', (reply) => reply.status() === 404 && failed.push(reply.url()));

  await page.setViewportSize(ROOMY);
  await page.goto(otherSite.publish(theme + OLD_LIBRARIES + widgets + combined));
  await useAll(page);
  expect([failed, await page.evaluate(() => window.after)]).toEqual([[], 2]);
  const launcher = await page.locator('[part=launcher]').boundingBox();
  expect([launcher.x, launcher.y]).toEqual([ROOMY.width - 76, ROOMY.height - 76]);
});

test('a loader from a cache finds the widget after a release has renamed its chunks', async ({
  page,
  demo,
  otherSite,
}) => {
  await page.route(/embed\.js/, async (route) => {
    const loader = await (await route.fetch()).text();
    const body = loader.replace(/embed\/mount-drawer-[\w-]{7}/, 'embed/mount-drawer-gone00');
    await route.fulfill({ body, contentType: 'text/javascript' });
  });
  const gone = page.waitForResponse(/gone00/);
  await page.goto(otherSite.publish(drawerFor(demo, demo.ownerId)));
  expect((await gone).status()).toBe(404);
  await expect(page.getByRole('button', { name: 'Chat' })).toBeVisible();
});

test('a chat takes the wheel, clicks and keys under Lenis and a focus trap, and new labels as it goes', async ({
  page,
  demo,
  otherSite,
}) => {
  const { userId } = await ownerAt(demo);
  const scripts = [
    library('lenis', 'lenis.js'),
    library('tabbable', 'index.umd.js'),
    library('focus-trap', 'focus-trap.umd.js'),
    inline(`lenis = new Lenis({ autoRaf: true }); focusTrap.createFocusTrap('nav').activate();`),
  ];
  const rest = '<nav style="height: 5000px"><button>Trapped</button></nav>';
  await page.goto(otherSite.publish(drawerFor(demo, userId, 'open') + rest + scripts.join('')));
  await boxOn(page).fill('Line\n'.repeat(60));
  await press(page, 'Send');
  await expect(page.getByText('Sent', { exact: true })).toBeVisible();
  // It comes later, and takes some of the thread's room.
  await expect(page.getByText('Get replies by email')).toBeVisible();

  const thread = page.locator('.thread');
  await page.evaluate(() => {
    window.taken = 0;
    lenis.on('virtual-scroll', () => window.taken++);
  });
  await thread.hover();
  await page.mouse.wheel(0, -200);
  await expect(thread).toHaveJSProperty('scrollTop', -200);
  expect(await page.evaluate(() => window.taken)).toBe(0);

  // As React does with `labels={{…}}`, on every render.
  const render = (word: string) =>
    page.locator('storylens-chat-drawer').evaluate((drawer, word) => {
      drawer.labels = { Send: () => word };
    }, word);
  await render('Senden');
  await expect(page.getByRole('button', { name: 'Senden' })).toBeVisible();
  await page.keyboard.type('Half a');
  const box = await boxOn(page).elementHandle();
  await render('Senden');
  expect(await box.evaluate((field) => field.isConnected)).toBe(true);
  await render('Envoyer');
  await expect(page.getByRole('button', { name: 'Envoyer' })).toBeVisible();
  expect(await box.evaluate((field) => field.isConnected)).toBe(true);
  await expect(boxOn(page)).toBeFocused();
  await expect(thread).toHaveJSProperty('scrollTop', -200);
  await page.keyboard.type(' word');
  await expect(boxOn(page)).toHaveValue('Half a word');
});

test('taps reach their controls under FastClick, and new labels keep a story’s form', async ({
  newDevice,
  demo,
  otherSite,
}) => {
  const { userAgent, viewport } = devices['iPhone 13'];
  const page = await newDevice({ userAgent, viewport, hasTouch: true, reducedMotion: 'reduce' });
  const fastClick =
    library('fastclick', 'fastclick.js') + inline('FastClick.attach(document.body)');
  const tag = `<storylens-player story="${demo.storyId}"></storylens-player>`;
  await page.goto(otherSite.publish(scriptOn(demo) + tag + fastClick));
  await page.getByRole('button', { name: 'Play' }).tap();
  await page.locator('.lead').tap();
  const field = page.locator('storylens-prize-card').getByRole('textbox').first();
  await field.tap();
  await page.keyboard.type('Sample');

  await page.locator('storylens-player').evaluate((player) => {
    player.labels = { More: () => 'Plus', 'Official rules': () => 'Règlement' };
  });
  await expect(page.getByText('Règlement')).toBeVisible();
  await expect(field).toHaveValue('Sample');
  await page.getByRole('button', { name: 'Close' }).tap();
  await expect(page.getByRole('button', { name: 'Plus' })).toBeVisible();
});

/** A frame as WordPress writes it: sandboxed, and out of sight until it speaks. */
async function sandboxed(host: string, path: string) {
  const { html } = await (await fetch(`${host}/oembed?url=${host}${path}`)).json();
  const [, src, width, height] = / src="(.+?)".* width="(\d+)" height="(\d+)"/.exec(html);
  return `<iframe sandbox="allow-scripts" src="${src}#?secret=s3cret" width="${width}" height="${height}"
    frameborder="0" style="position: absolute; clip: rect(1px, 1px, 1px, 1px)"></iframe>`;
}

const LISTENER = inline(`links = []; addEventListener('message', ({ data, source }) => {
  const frame = [...document.querySelectorAll('iframe')].find((one) => one.contentWindow === source);
  if (data.secret !== 's3cret') return;
  frame.removeAttribute('style');
  if (data.message === 'height') frame.height = data.value;
  if (data.message === 'link') links.push(data.value);
})`);

const linksOn = (page: Page) => page.evaluate(() => window.links);

test('a pasted link plays, takes an entry and a message, and opens links from a sandboxed frame', async ({
  page,
  demo,
  otherSite,
}) => {
  const owner = await peopleAt(demo).account();
  const { id } = await owner.call('savePromotion', { name: 'Listed only', allowGuests: true });
  await owner.call('savePrize', { promotionId: id, name: 'Mug', stock: 9, draw: 'first-come' });
  const site = new URL(otherSite.publish('')).origin;
  await owner.call('setEmbedOrigins', { origins: [site] });
  const paths = [`/stories/story/${demo.storyId}`, `/promotions/item/${id}`];
  const frames = await Promise.all(paths.map((path) => sandboxed(demo.url, path)));
  const viewed = page.waitForRequest(/addMyStory/);
  await page.goto(otherSite.publish(LISTENER + frames.join('')));
  const [story, card] = [0, 1].map((index) => page.locator('iframe').nth(index).contentFrame());

  await card.getByLabel('Your name').fill('Sample');
  await page.keyboard.press('Enter');
  await expect(card.getByText('You won!')).toBeVisible();
  // The last part to come, which changes the frame's height.
  await expect(card.getByText('Keep your prize')).toBeVisible();
  const isFitted = () =>
    card.locator('body').evaluate((body) => Math.abs(body.offsetHeight - innerHeight) <= 1);
  await expect.poll(isFitted).toBe(true);
  await card.getByRole('link', { name: 'Check the draw' }).click();

  await story.getByRole('button', { name: 'Play' }).click();
  await expectVideoPlays(story.locator('storylens-player'));
  await story.getByRole('button', { name: 'More' }).click();
  await expect(story.locator('[part=panel]')).toBeVisible();
  const link = story.getByRole('link', { name: 'See the timetable' });
  const onward = new URLSearchParams({ to: await link.getAttribute('href') });
  await link.click();
  await expect
    .poll(() => linksOn(page))
    .toEqual([
      `${demo.url}/promotions/fairness/${id}`,
      `${demo.url}/leave/story/${demo.storyId}?${onward}`,
    ]);
  expect(new URL((await viewed).url()).searchParams.get('site')).toBe(site);

  await story.getByRole('button', { name: 'Ask us anything' }).click();
  await say(story, 'Hello');
  await expect(story.getByText('Sent', { exact: true })).toBeVisible();

  await page.goto(otherSite.publish(''));
  await page.goBack();
  await expect(card.getByText('You won!')).toBeVisible();
});

test('a frame whose script does not come is filled by the cover, and does not scroll', async ({
  page,
  demo,
  otherSite,
}) => {
  await page.route(/embed\.js/, (route) => route.abort());
  await page.goto(
    otherSite.publish(LISTENER + (await sandboxed(demo.url, `/stories/story/${demo.storyId}`))),
  );
  const frame = page.locator('iframe').contentFrame();
  await expect(frame.getByRole('img')).toBeVisible();
  await expect(frame.locator('body')).toHaveCSS('height', '576px');
});

test('an owner copies the chat snippet from Chats, and its link stands in if the code does not come', async ({
  page,
  demo,
  otherSite,
}) => {
  await page.goto(`${demo.url}/dev/tour/owner`);
  await page.waitForURL((url) => !url.pathname.includes('/tour'));
  await page.goto(`${demo.url}/chats`);
  await press(page, 'Add chat to your site');
  const snippet = await page.getByLabel('Chat snippet').inputValue();
  await page.setViewportSize({ width: 320, height: 640 });
  expect((await page.getByLabel('Chat link').boundingBox()).width).toBeGreaterThan(140);

  await page.goto(otherSite.publish(snippet));
  await expect(page.locator('storylens-chat-drawer')).toHaveAttribute('recipient', demo.ownerId);
  await expect(page.getByRole('button', { name: 'Chat' })).toBeVisible();
  await expect(page.getByRole('link')).toBeHidden();

  await page.route(/\/(embed|widgets)\//, (route) => route.abort());
  await page.reload();
  await expect(page.locator('storylens-chat-drawer')).toHaveAttribute('state', 'error');
  await page.getByRole('link', { name: 'Write to us' }).click({ trial: true });
});
