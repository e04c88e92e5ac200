import { expect } from '@playwright/test';
import puppeteer from 'puppeteer-core';
import { findProgram } from '../../scripts/setup/system-packages.mjs';
import { allWidgets, ROOMY, TAGS } from './all-widgets.ts';
import { test } from './fixtures.ts';

const NAMES = ['firefox', 'firefox-esr', '/Applications/Firefox.app/Contents/MacOS/firefox'];
const firefox = (process.env.FIREFOX_PATH ? [process.env.FIREFOX_PATH] : NAMES)
  .map(findProgram)
  .find(Boolean);

/** No name is looked up, so its own services reach nothing. The test's pages are on 127.0.0.1. */
const OFFLINE = { 'network.dns.disabled': true, 'network.trr.mode': 5, 'network.proxy.type': 0 };

const title = firefox ? 'in Firefox' : 'in Firefox (skipped: it is not installed)';

test.describe(title, () => {
  test.skip(!firefox, 'Firefox is not on the PATH or in FIREFOX_PATH.');

  test('a story plays, a prize is won, a draft is saved and a message is sent', async ({
    demo,
    otherSite,
  }) => {
    const browser = await puppeteer.launch({
      browser: 'firefox',
      executablePath: firefox,
      extraPrefsFirefox: { ...OFFLINE, 'ui.prefersReducedMotion': 1 },
      defaultViewport: ROOMY,
      timeout: 0,
    });
    try {
      const [page] = await browser.pages();
      const faults = [];
      page.on('pageerror', (error) => faults.push(error.message));
      page.setDefaultTimeout(0);
      const [player, card, wizard, drawer] = TAGS;
      // Waiting for a selector would not notice a change inside a shadow root.
      const part = (tag: string, selector: string) =>
        page.waitForFunction(
          (tag, selector) => document.querySelector(tag).shadowRoot?.querySelector(selector),
          {},
          tag,
          selector,
        );
      const textOf = (tag: string) => page.$eval(tag, ({ shadowRoot }) => shadowRoot.textContent);
      async function enter(tag: string, selector: string) {
        await (await part(tag, selector)).type('Sample');
        await page.keyboard.press('Enter');
      }

      await page.goto(otherSite.publish(await allWidgets(demo)));
      // Puppeteer clicks where a thing was, so nothing may still be finding its size.
      await expect
        .poll(() => page.$$eval('main > [state=ready]', (ready) => ready.length))
        .toBe(TAGS.length);
      await (await part(player, '.start')).click();
      await expect
        .poll(() => page.$eval(player, ({ currentTime }) => currentTime))
        .toBeGreaterThan(0);
      await page.$eval(player, (element) => element.pause());

      await enter(card, 'input');
      await expect.poll(() => textOf(card)).toContain('You won!');
      await enter(wizard, 'input');
      await expect.poll(() => textOf(wizard)).toContain('Add your poster');
      await (await part(drawer, '.launcher')).click();
      await enter(drawer, 'textarea');
      await expect.poll(() => textOf(drawer)).toContain('Sent');
      expect(faults).toEqual([]);
    } finally {
      await browser.close();
    }
  });
});
