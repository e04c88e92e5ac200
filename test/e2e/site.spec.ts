import { AxeBuilder } from '@axe-core/playwright';
import { expect } from '@playwright/test';
import { makePicture } from '../support/media-fixtures.ts';
import { choose, expectVideoPlays, holdBack, press, test } from './fixtures.ts';
import { openSignedIn } from './sign-in.ts';

for (const [width, colorScheme] of [
  [360, 'dark'],
  [1280, 'light'],
]) {
  test(`at ${width} px in ${colorScheme}, no page has an error, a sideways scroll or an accessibility finding`, async ({
    page,
    demo,
  }) => {
    await page.setViewportSize({ width, height: 800 });
    await page.emulateMedia({ colorScheme, reducedMotion: 'reduce' });
    const errors = [];
    page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));

    const landmarks = {
      '/': 'Stories to watch',
      '/stories': 'No stories yet',
      [`/stories/story/${demo.storyId.replace('.', '/')}`]: 'Aurora Sleeper',
      '/stories/story/cut-short': 'This story is not available',
      '/stories/lens': 'Name your story',
      '/stories/lens/story': 'Add your poster',
      '/stories/lens/video': 'Bring it to life',
      '/stories/lens/ready': 'Share your story',
      '/login': 'Sign in',
      '/otp': 'Continue on this device',
      '/close': 'All done',
      '/consent': 'cannot reach the page',
      '/settings/name': 'Your name',
      '/settings': 'Account',
      '/settings/email': 'Your email',
      '/settings/ecode': 'Confirm your new email',
      '/settings/phone': 'Your phone number',
      '/settings/address': 'Your address',
      '/settings/avatar': 'Your photo',
      '/settings/sites': 'Connected sites',
      '/settings/device': 'Continue on my phone',
      '/settings/data': 'Your data',
      '/settings/signout': 'Sign out',
    };
    for (const [path, name] of Object.entries(landmarks)) {
      if (path === '/settings/name') await openSignedIn(page, demo.url, path);
      await page.goto(demo.url + path);
      await expect(page.getByRole('heading', { name })).toBeAttached();
      expect(await page.evaluate(() => document.documentElement.scrollWidth), path).toBe(width);
      expect((await new AxeBuilder({ page }).analyze()).violations, path).toEqual([]);
    }
    expect(errors).toEqual([]);
    await expect(page.locator('html')).toHaveCSS(
      'background-color',
      colorScheme === 'dark' ? 'rgb(15, 13, 21)' : 'rgb(250, 249, 252)',
    );
  });
}

test('the front page plays a story, and a poster opens its page', async ({ page, demo }) => {
  await page.goto(demo.url);
  await expectVideoPlays(page.locator('storylens-player'));
  await page.getByRole('link', { name: 'Aurora Sleeper' }).click();
  await expect(page).toHaveTitle('Aurora Sleeper · Storylens');
  await expectVideoPlays(page.locator('storylens-player'));
});

test('a page loads on demand, and says so meanwhile', async ({ page, demo }) => {
  const release = await holdBack(page, /stories-page.*\.js/);
  await page.goto(demo.url);
  await page.getByRole('link', { name: 'My stories' }).click();
  await expect(page.getByText('Loading...')).toBeVisible();
  release();
  await expect(page.getByRole('heading', { name: 'No stories yet' })).toBeVisible();
  await expect(page.getByRole('main')).toBeFocused();
});

test('a page that cannot be loaded shows the error page', async ({ page, demo }) => {
  await page.route(/stories-page.*\.js/, (route) => route.abort());
  await page.goto(`${demo.url}/stories`);
  await expect(page.getByRole('heading', { name: 'Unexpected Application Error!' })).toBeVisible();
});

test('an unknown address is NOT FOUND', async ({ page, demo }) => {
  expect((await page.goto(`${demo.url}/nowhere`)).status()).toBe(404);
  await expect(page.getByRole('heading', { name: 'NOT FOUND' })).toBeVisible();
});

test("the product's own addresses open inside the app, and others in a new window", async ({
  page,
  context,
  demo,
  otherSite,
}) => {
  await page.goto(`${demo.url}/stories/lens`);
  await page.getByLabel('Name').waitFor();
  const follow = (href: string) =>
    page.evaluate(
      (href) =>
        document.body.appendChild(Object.assign(document.createElement('a'), { href })).click(),
      href,
    );

  const opened = context.waitForEvent('page');
  await follow(otherSite.publish('Elsewhere'));
  await expect((await opened).getByText('Elsewhere')).toBeVisible();

  await follow(`${demo.url}/stories`);
  await expect(page.getByRole('heading', { name: 'My stories' })).toBeVisible();
  await expect(page.locator('body > a')).toHaveCount(2);
});

test('my stories follow changes live, and deleting asks first', async ({ page, context, demo }) => {
  await page.goto(`${demo.url}/stories`);
  await expect(page.getByText('No stories yet')).toBeVisible();
  const wizard = await context.newPage();
  await wizard.goto(`${demo.url}/stories/lens`);
  await wizard.getByLabel('Name').fill('Passing thought');

  await act(page, 'Passing thought', 'Delete');
  await press(page, 'Cancel');
  await act(page, 'Passing thought', 'Delete');
  await press(page, 'Delete');
  await expect(page.getByText('No stories yet')).toBeVisible();
});

test('a story can be disabled, enabled, duplicated and edited', async ({ page, demo }) => {
  await page.goto(`${demo.url}/stories/lens/story`);
  await choose(page, 'Choose a poster', await makePicture());
  await press(page, 'Next');
  await press(page, 'Next');
  await press(page, 'Publish');
  const storyId = (await page.getByLabel('Link', { exact: true }).inputValue()).split('/').at(-1);
  const watch = async () => (await fetch(`${demo.url}/api/getStory?storyId=${storyId}`)).status;

  await page.goto(`${demo.url}/stories`);
  await act(page, 'Untitled story', 'Disable');
  await expect.poll(watch).toBe(404);
  await act(page, 'Untitled story', 'Enable');
  await expect.poll(watch).toBe(200);
  await act(page, 'Untitled story', 'Duplicate');
  await expect(page.locator('.poster-card').first()).toContainText(/Copy of Untitled story.*Draft/);

  await page.goto(`${demo.url}/stories/edit/${storyId.replace('.', '/')}`);
  await expect(page.locator('storylens-wizard')).toHaveAttribute('story', storyId);
  await expect(page.getByLabel('Name')).toBeVisible();
});

async function act(page, title: string, action: string) {
  await press(page, `More for ${title}`);
  await page.getByRole('dialog').getByText(action, { exact: true }).click();
}
