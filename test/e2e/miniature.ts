import { expect, type Page, type ViewportSize } from '@playwright/test';

const WINDOW = { width: 128, height: 90 };
const SCALE = 0.1;

/**
 * Has a page that is open laid out at its full size, but drawn at a tenth of it, as the browser's
 * device toolbar does. It is for walks that read the page and click nothing, where drawing would be
 * much of the work. The function that it gives takes the place of `setViewportSize`.
 */
export async function drawInMiniature(page: Page) {
  const session = await page.context().newCDPSession(page);

  async function resize({ width, height }: ViewportSize) {
    await session.send('Emulation.setDeviceMetricsOverride', {
      width,
      height,
      screenWidth: width,
      screenHeight: height,
      deviceScaleFactor: 1,
      mobile: false,
      scale: SCALE,
      dontSetVisibleSize: true,
    });
    await expect.poll(() => page.evaluate(() => innerWidth), { intervals: [20] }).toBe(width);
  }

  const size = page.viewportSize();
  await page.setViewportSize(WINDOW);
  await resize(size);
  return resize;
}
