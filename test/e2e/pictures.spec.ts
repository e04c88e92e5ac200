import { expect, type Page } from '@playwright/test';
import { makePicture, plainPicture } from '../support/media-fixtures.ts';
import { photograph, SNAPSHOT } from '../support/snapshots.ts';
import { choose, press, test } from './fixtures.ts';

const posterOn = (page: Page) => page.getByAltText('Your poster');

test('a 48-megapixel photo is shrunk before it is sent, on no canvas that iOS would refuse', async ({
  page,
  demo,
}) => {
  await page.addInitScript(() => {
    const { getContext } = HTMLCanvasElement.prototype;
    window.canvases = [];
    HTMLCanvasElement.prototype.getContext = function (...args) {
      window.canvases.push([this.width, this.height]);
      return window.isOutOfMemory ? null : getContext.apply(this, args);
    };
  });
  await page.goto(`${demo.url}/stories/lens/story`);
  const photo = await makePicture(plainPicture(8000, 6000).withMetadata({ orientation: 6 }).jpeg());
  const stored = page.waitForResponse(
    (reply) => reply.url().includes('/v0/') && reply.request().method() === 'POST',
  );
  await choose(page, 'Choose a poster', photo);
  await expect(posterOn(page)).toHaveJSProperty('naturalHeight', 1920);
  await expect(posterOn(page)).toHaveJSProperty('naturalWidth', 1440);
  expect(Number((await (await stored).json()).size)).toBeLessThan(photo.size / 4);
  await expect.poll(() => page.evaluate(() => Math.max(...window.canvases.flat()))).toBe(2500);

  await page.evaluate(() => Object.assign(window, { isOutOfMemory: true }));
  await choose(page, 'Replace poster', photo);
  await expect(page.getByRole('alert')).toContainText('Unable to draw resized context');
  await page.evaluate(() => Object.assign(window, { isOutOfMemory: false }));

  // Large enough that the browser would shrink it, and so hide the damage from the server.
  await choose(
    page,
    'Replace poster',
    new File([photo.slice(0, Math.round(photo.size / 2))], 'cut.jpg'),
  );
  await expect(page.getByRole('alert')).toContainText('cut.jpg: This picture could not be read.');
});

test("under a partner's strict policy, a poster is pasted, photographed, and straightened from a format that only the server reads @whole-browser", async ({
  page,
  context,
  demo,
  otherSite,
}) => {
  await context.grantPermissions(['camera', 'clipboard-read', 'clipboard-write']);
  const policy = {
    'content-security-policy': `default-src ${demo.url}; require-trusted-types-for 'script'`,
  };
  await page.goto(
    otherSite.publish(
      `<script async src="${demo.url}/embed.js"></script><storylens-wizard step="story"></storylens-wizard>`,
      policy,
    ),
  );

  await page.getByRole('heading', { name: 'Add your poster' }).click();
  const png = [...(await plainPicture(30, 40).png().toBuffer())];
  await page.evaluate(
    (bytes) =>
      navigator.clipboard.write([
        new ClipboardItem({
          'image/png': new Blob([new Uint8Array(bytes)], { type: 'image/png' }),
        }),
      ]),
    png,
  );
  await page.keyboard.press('ControlOrMeta+v');
  await expect(posterOn(page)).toHaveJSProperty('naturalWidth', 30);

  await press(page, 'Take a photo');
  await press(page, 'Take it');
  await expect(posterOn(page)).toHaveJSProperty('naturalWidth', 1920);

  const { picture } = await photograph(SNAPSHOT);
  await choose(page, 'Replace poster', await makePicture(picture.tiff(), 'scan.tiff'));
  await press(page, 'Straighten');
  await expect
    .poll(() => posterOn(page).evaluate((image) => image.naturalWidth / image.naturalHeight))
    .toBeCloseTo(2 / 3, 1);
});

test('a refused camera says what to do @whole-browser', async ({ page, context, demo }) => {
  await context.grantPermissions([]);
  await page.goto(`${demo.url}/stories/lens/video`);
  await press(page, 'Record a clip');
  await expect(page.getByRole('alert')).toContainText('The camera is not allowed here.');
  await page.keyboard.press('Escape');
  await expect(page.getByRole('button', { name: 'Record a clip' })).toBeFocused();
});
