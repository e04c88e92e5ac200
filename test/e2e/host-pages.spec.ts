import { expect, type Page } from '@playwright/test';
import sharp from 'sharp';
import { allWidgets, expectAllReady, ownerAt, ROOMY, TAGS, useAll } from './all-widgets.ts';
import { scriptOn } from './chat-steps.ts';
import { expectVideoPlays, press, strictPolicy, test } from './fixtures.ts';

test.use({ viewport: ROOMY, contextOptions: { reducedMotion: 'reduce' } });

const STYLES = {
  'inherited text, a small root font and a dark scheme': `
    html { font-size: 10px; color-scheme: dark }
    main { font: italic small-caps 900 30px/3 serif; color: red; letter-spacing: 5px; word-spacing: 9px;
      text-transform: uppercase; text-align: right; text-indent: 40px; text-shadow: 2px 2px red;
      white-space: pre; text-decoration: underline; list-style: square inside }`,
  'a reset of everything': '* { all: unset } style, title, :not(:defined) { display: none }',
  'important rules for everything': `* { font: 30px/3 serif !important; color: red !important;
    position: static !important; box-sizing: content-box !important; margin: 0 !important }`,
};

/** The size of all that the widgets show, and how its text is set. */
function lookOf(page: Page) {
  return page.evaluate((tags) => {
    const PROPERTIES = ['font', 'color', 'letterSpacing', 'textTransform', 'colorScheme'];
    const parts = tags.flatMap((tag) => [
      ...document.querySelector(tag).shadowRoot.querySelectorAll('.widget, .widget *'),
    ]);
    const launcher = parts.find((part) => part.part.contains('launcher')).getBoundingClientRect();
    const looks = parts.map((part) => {
      const { width, height } = part.getBoundingClientRect();
      const style = getComputedStyle(part);
      const size = [width, height].map(Math.round);
      return [part.localName, ...size, ...PROPERTIES.map((name) => style[name])].join(' ');
    });
    return [`launcher at ${launcher.x} ${launcher.y}`, ...looks];
  }, TAGS);
}

/** An ancestor's underline is in no computed style. */
async function hasRedIn(page: Page, tag: string) {
  const pixels = await sharp(await page.locator(tag).screenshot())
    .removeAlpha()
    .raw()
    .toBuffer();
  return pixels.some(
    (red, at) => at % 3 === 0 && red > 240 && pixels[at + 1] + pixels[at + 2] < 60,
  );
}

test('they look the same whatever the page’s styles', async ({ page, demo, otherSite }) => {
  const widgets = `<div id="column">${await allWidgets(demo)}</div>`;
  const column = '<style>#column { display: block !important; width: 560px !important }</style>';
  await page.goto(otherSite.publish(column + widgets));
  await expectAllReady(page);
  const plain = await lookOf(page);

  for (const [name, css] of Object.entries(STYLES)) {
    await test.step(name, async () => {
      // Added late, as a stylesheet that arrives after the script would be.
      const sheet = await page.addStyleTag({ content: css });
      await expect.poll(() => lookOf(page)).toEqual(plain);
      if (css.includes('underline')) {
        for (const tag of TAGS.slice(1, 3)) expect(await hasRedIn(page, tag), tag).toBe(false);
      }
      await sheet.evaluate((style) => style.remove());
    });
  }

  await test.step('quirks mode, with a reset from the start', async () => {
    await page.goto(otherSite.publish(''));
    await page.setContent(`<style>* { all: unset; display: revert }</style>${column}${widgets}`);
    expect(await page.evaluate(() => document.compatMode)).toBe('BackCompat');
    await expectAllReady(page);
    await expect.poll(() => lookOf(page)).toEqual(plain);
  });
});

const MEDDLING = `
  <base href="/elsewhere/" target="_blank">
  <img name="currentScript" src="data:," alt=""><img name="hidden" alt=""><a id="storylens"></a>
  <script>
    define = Object.assign(() => { throw new Error('Taken for AMD'); }, { amd: {} });
    module = { exports: (exports = {}) };
    Array.prototype.toJSON = function () { return '[' + this + ']'; };
    Array.prototype.each = Object.prototype.extend = function () {};
    Promise = class extends Promise {};
    fetch = ((fetch) => (...input) => Promise.resolve(fetch(...input)))(fetch);
    Object.defineProperty(window, 'localStorage', { get() { throw new Error('Forbidden'); } });
    heard = [];
    for (const name of ['submit', 'change', 'hashchange']) addEventListener(name, () => heard.push(name));
  </script>`;

test('they work among meddling scripts, in a form, a link, a label and a transformed box', async ({
  page,
  demo,
  otherSite,
}) => {
  const box = `<div style="transform: scale(1); overflow: hidden">${await allWidgets(demo)}</div>`;
  const label = `<label><input type="checkbox">${box}</label>`;
  await page.goto(otherSite.publish(`${MEDDLING}<form><a href="/away">${label}</a></form>`));
  await useAll(page);

  expect(await page.evaluate(() => window.heard)).toEqual([]);
  expect(page.context().pages()).toHaveLength(1);
  const launcher = await page.locator('[part=launcher]').boundingBox();
  expect([launcher.x, launcher.y]).toEqual([ROOMY.width - 76, ROOMY.height - 76]);
});

test('they work under a strict policy, as a module, and leave nothing on the page', async ({
  page,
  context,
  demo,
  otherSite,
}) => {
  const policy = strictPolicy(demo.url);
  const traces = () =>
    page.evaluate(() => ({
      globals: Object.getOwnPropertyNames(window).filter((name) => !/playwright|^__pw/.test(name)),
      styles: document.styleSheets.length + document.adoptedStyleSheets.length,
      stored: Object.keys({ ...localStorage, ...sessionStorage }),
    }));
  await page.goto(otherSite.publish(''));
  const before = await traces();

  const widgets = (await allWidgets(demo)).replace('async', 'type="module"');
  await page.goto(otherSite.publish(widgets, policy));
  await expectAllReady(page);
  expect(await traces()).toEqual(before);
  await useAll(page);
  expect(await traces()).toEqual({
    ...before,
    stored: expect.arrayOf(expect.stringMatching(/^storylens:/)),
  });
  expect(await context.cookies()).toEqual([]);
});

test('they work in a sandboxed frame', async ({ page, demo, otherSite }) => {
  const inner = otherSite.publish(await allWidgets(demo));
  const size = `width="${ROOMY.width - 40}" height="${ROOMY.height - 120}"`;
  await page.goto(
    otherSite.publish(
      `<iframe sandbox="allow-scripts allow-forms" src="${inner}" ${size}></iframe>`,
    ),
  );
  await useAll(page.frameLocator('iframe'));
});

test('they come back from a copy, from hiding, in a closed root and in another document', async ({
  page,
  demo,
  otherSite,
}) => {
  await page.goto(
    otherSite.publish(`<div hidden>${await allWidgets(demo)}</div><iframe></iframe>`),
  );
  await expect(page.locator(TAGS[1])).toHaveAttribute('state', 'ready');
  await page.evaluate(() => document.querySelector('div').removeAttribute('hidden'));
  await expectAllReady(page);

  await page.evaluate(() => {
    const box = document.querySelector('div');
    box.querySelector('storylens-player').toggleAttribute('covered');
    box.replaceWith(box.cloneNode(true));
  });
  await expectAllReady(page);
  await expect(page.locator(TAGS[0]).first()).not.toHaveAttribute('covered');

  const box = await page.evaluateHandle(() => {
    const copy = document.querySelector('div').cloneNode(true);
    const holder = document.createElement('section');
    holder.attachShadow({ mode: 'closed' }).append(copy);
    document.querySelector('div').replaceWith(holder);
    return copy;
  });
  await expect
    .poll(() => box.evaluate((div) => div.querySelectorAll('[state=ready]').length))
    .toBe(4);

  await box.evaluate((div, { width, height }) => {
    const frame = Object.assign(document.querySelector('iframe'), { width: width - 40, height });
    frame.contentDocument.body.append(div);
  }, ROOMY);
  const frame = page.frameLocator('iframe');
  await expectAllReady(frame);
  await frame.getByRole('button', { name: 'Play' }).click();
  await expectVideoPlays(frame.locator(TAGS[0]).first());
  await expect(frame.locator('[part=launcher]')).toHaveCSS('width', '56px');
});

test('of fifty players, only those near the viewport load, and they share one request', async ({
  page,
  demo,
  otherSite,
}) => {
  const requests = [];
  page.on('request', (request) => requests.push(request.url()));
  const player = `<div><storylens-player story="${demo.storyId}"></storylens-player></div>`;
  await page.setViewportSize({ width: 360, height: 640 });
  await page.goto(otherSite.publish(scriptOn(demo) + player.repeat(50)));
  const ready = page.locator('[state=ready]');
  await expect(ready).toHaveCount(3);

  await page.locator(TAGS[0]).last().scrollIntoViewIfNeeded();
  await expect(ready).toHaveCount(6);
  await page
    .locator(TAGS[0])
    .nth(25)
    .evaluate((element) => element.play());
  await expect(ready).toHaveCount(7);
  expect(requests.filter((url) => url.includes('getStory'))).toHaveLength(1);
});

test('a reminder opens where the page hides unknown tags, in the card’s colours, and nothing floats on paper', async ({
  page,
  demo,
  otherSite,
}) => {
  const { upcoming } = await ownerAt(demo);
  const css = `:not(:defined) { display: none } storylens-prize-card { --storylens-primary: rgb(0, 90, 60) }`;
  const card = `<storylens-prize-card promotion="${upcoming}" theme="dark"></storylens-prize-card>`;
  const drawer = '<storylens-chat-drawer></storylens-chat-drawer>';
  await page.goto(otherSite.publish(`<style>${css}</style>${scriptOn(demo)}${card}${drawer}`));
  await press(page, 'Remind me');
  const save = page.getByRole('button', { name: 'Set reminder' });
  await expect(save).toHaveCSS('background-color', 'rgb(0, 90, 60)');
  await expect(page.getByRole('dialog')).toHaveCSS('background-color', 'rgb(26, 23, 36)');

  await expect(page.locator('[part=launcher]')).toBeVisible();
  await page.emulateMedia({ media: 'print' });
  await expect(page.locator('[part=launcher]')).toBeHidden();
});
