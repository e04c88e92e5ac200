import { chromium, expect as expectBriefly } from '@playwright/test';
import { CHROMIUM_FLAGS, findChromium } from '../setup/programs.mjs';

/** The time only catches a hang. */
const expect = expectBriefly.configure({ timeout: 120_000 });

/**
 * Opens a page, and sees its first story play.
 * @param {string} address
 * @param {string[]} [otherWidgets] Tags that must become ready too.
 * @returns {Promise<string[]>} The page's warnings and errors.
 */
export async function watchStory(address, otherWidgets = []) {
  const browser = await chromium.launch({ executablePath: findChromium(), args: CHROMIUM_FLAGS });
  try {
    const page = await browser.newPage();
    const complaints = complaintsOf(page);
    await page.goto(address);

    const player = page.locator('storylens-player').first();
    await expect.poll(() => hasPlayed(player), `No story played at ${address}.`).toBe(true);
    for (const tag of otherWidgets) {
      await page.locator(tag).evaluate((widget) => widget.scrollIntoView());
      await expect(page.locator(tag)).toHaveAttribute('state', 'ready');
    }
    return complaints;
  } finally {
    await browser.close();
  }
}

/**
 * A list that grows.
 * @param {import('@playwright/test').Page} page
 */
function complaintsOf(page) {
  /** @type {string[]} */
  const complaints = [];
  page.on('pageerror', (error) => complaints.push(error.message));
  page.on('console', (message) => {
    if (['error', 'warning'].includes(message.type()))
      complaints.push(`${message.text()} (${message.location().url})`);
  });
  return complaints;
}

/** @param {import('@playwright/test').Locator} player */
function hasPlayed(player) {
  return player
    .locator('video')
    .evaluateAll((videos) =>
      videos.some((video) => video instanceof HTMLVideoElement && video.currentTime > 0.5),
    );
}
