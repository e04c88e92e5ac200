import { writeFile } from 'node:fs/promises';
import { expect, type Page } from '@playwright/test';
import { bytesOf, makePicture, makeVideo } from '../support/media-fixtures.ts';
import { choose, expectVideoPlays, goToStep, holdBack, press, test } from './fixtures.ts';

const saved = (page: Page) => expect(page.getByText('Saved', { exact: true })).toBeVisible();

test('each step has an address, and back, forward and reload keep the work', async ({
  page,
  demo,
}) => {
  await page.goto(`${demo.url}/stories/lens`);
  await press(page, 'Next');
  await expect(page).toHaveURL(/\/stories\/lens\/story\/\w{32}\.\w{32}$/);
  await expect(page.getByRole('heading', { name: 'Add your poster' })).toBeFocused();
  await choose(page, 'Choose a poster', await makePicture());
  await expect(page.getByAltText('Your poster')).toBeVisible();

  await page.goBack();
  await expect(page).toHaveURL(/\/stories\/lens\/start\/\w{32}\.\w{32}$/);
  await page.getByLabel('Name').fill('Kept');
  await saved(page);
  await page.reload();
  await expect(page.getByLabel('Name')).toHaveValue('Kept');
  await page.goForward();
  await expect(page.getByAltText('Your poster')).toBeVisible();

  await page.getByRole('link', { name: 'Create' }).click();
  await expect(page.getByLabel('Name')).toHaveValue('');
});

test('a file that cannot be used says why, and leaves the story as it was', async ({
  page,
  demo,
}) => {
  await page.goto(`${demo.url}/stories/lens/story`);
  await choose(page, 'Choose a poster', await makePicture());
  const poster = await page.getByAltText('Your poster').getAttribute('src');
  await choose(page, 'Replace poster', new File(['words'], 'notes.jpg'));
  await expect(page.getByRole('alert')).toContainText(
    'notes.jpg: This kind of file cannot be used.',
  );
  await expect(page.getByAltText('Your poster')).toHaveAttribute('src', poster);

  await press(page, 'Next');
  await choose(page, 'Add a video', new File([(await makeVideo()).slice(0, 3000)], 'cut.mp4'));
  await expect(page.getByRole('alert')).toContainText('This video could not be read.');
  await goToStep(page, 'Ready');
  await press(page, 'Publish');
  await expect(page.getByText('Published. Anybody')).toBeVisible();
});

test('offline, typing is kept and an upload waits, and both go on afterwards', async ({
  page,
  context,
  demo,
}) => {
  await page.goto(`${demo.url}/stories/lens`);
  // The first save brings the code for live queries, which must not be cut off on its way.
  await Promise.all([page.waitForResponse(/\/live$/), page.getByLabel('Name').fill('Online')]);
  await saved(page);

  await context.setOffline(true);
  await page.getByLabel('Name').fill('Offline');
  await expect(page.getByRole('alert')).toContainText('cannot be reached');
  await press(page, 'Next');
  await choose(page, 'Choose a poster', await makePicture());
  await expect(page.getByText('Waiting for a connection')).toBeVisible();

  await context.setOffline(false);
  await expect(page.getByAltText('Your poster')).toBeVisible();
  await saved(page);
  await page.goto(`${demo.url}/stories`);
  await expect(page.getByRole('link', { name: 'Offline', exact: true })).toBeVisible();
});

test("two tabs do not overwrite each other's work unasked", async ({ page, context, demo }) => {
  await page.goto(`${demo.url}/stories/lens`);
  await page.getByLabel('Name').fill('First');
  await saved(page);

  const other = await context.newPage();
  await other.goto(page.url());
  await other.getByLabel('Name').fill('From the other tab');
  await saved(other);

  await page.getByLabel('Name').fill('From this tab');
  await expect(page.getByRole('alert')).toContainText('changed in another window');
  await press(page, 'Use that version');
  await expect(page.getByLabel('Name')).toHaveValue('From the other tab');
});

test("it works on a partner's page whose storage throws, and keeps typing from its shortcuts", async ({
  page,
  demo,
  otherSite,
}) => {
  await page.addInitScript(() => {
    Object.defineProperty(window, 'localStorage', { get: () => null.forbidden });
    window.heard = [];
    addEventListener('keydown', ({ key }) => window.heard.push(key));
    for (const name of ['ready', 'create', 'publish'])
      addEventListener(`storylens-${name}`, () => window.heard.push(name));
  });
  await page.goto(
    otherSite.publish(
      `<script async src="${demo.url}/embed.js"></script><storylens-wizard></storylens-wizard>`,
    ),
  );
  await page.getByLabel('Name').pressSequentially('s/');
  await goToStep(page, 'Poster');
  await choose(page, 'Choose a poster', await makePicture());
  await goToStep(page, 'Video');
  await choose(page, 'Add a video', await makeVideo({ seconds: 4 }));
  await choose(
    page,
    'Add captions',
    new File(['1\r\n00:00:00,000 --> 00:00:04,000\r\nAll aboard'], 'clip.srt'),
  );
  await expect(page.getByRole('button', { name: 'Remove captions' })).toBeVisible();
  await saved(page);

  await goToStep(page, 'Ready');
  const preview = page.locator('storylens-player');
  await expectVideoPlays(preview);
  // The caption goes when the clip ends.
  await preview.evaluate((player) => [player.goTo(0), player.pause()]);
  await expect(page.getByText('All aboard')).toBeVisible();
  await press(page, 'Publish');
  await expect(page.getByLabel('Link', { exact: true })).toHaveValue(
    new RegExp(`^${demo.url}/stories/story/`),
  );
  expect(await page.evaluate(() => window.heard)).toEqual(['ready', 'create', 'publish']);
});

test("somebody else's story cannot be opened, and there is a way on", async ({ page, demo }) => {
  await page.goto(`${demo.url}/stories/lens/video/${demo.storyId}`);
  await expect(page.locator('storylens-wizard')).toHaveAttribute('state', 'error');
  await press(page, 'Start a new story');
  await expect(page.getByLabel('Name')).toHaveValue('');
  await expect(page).toHaveURL(/\/stories\/lens\/start$/);
});

test('leaving in the middle of an upload and coming back loses nothing, and a removal can be undone', async ({
  page,
  demo,
}) => {
  await page.goto(`${demo.url}/stories/lens`);
  await goToStep(page, 'Video');
  const release = await holdBack(page, /\/v0\//);
  await choose(page, 'Add a video', await makeVideo());
  await page.getByRole('link', { name: 'My stories' }).click();
  await page.getByRole('link', { name: 'Edit' }).click();
  await page.getByLabel('Name').fill('Renamed meanwhile');
  await saved(page);

  release();
  await goToStep(page, 'Video');
  await press(page, 'Remove clip.mp4');
  await press(page, 'Undo');
  await expect(page.getByText('Video, 0:01')).toBeVisible();
  await saved(page);
  await page.reload();
  await expect(page.getByText('Video, 0:01')).toBeVisible();
  await goToStep(page, 'Start');
  await expect(page.getByLabel('Name', { exact: true })).toHaveValue('Renamed meanwhile');
});

test('an upload can be paused, goes on where it stopped after a reload, and clips can be reordered', async ({
  page,
  demo,
}, testInfo) => {
  const clip = testInfo.outputPath('large.mp4');
  const video = await makeVideo({ options: ['-vf', 'noise=alls=90:allf=t', '-crf', '1'] });
  await writeFile(clip, await bytesOf(video));
  const offsets = [];
  let isHeld = true;
  await page.route(/upload_id/, (route) => {
    const offset = route.request().headers()['x-goog-upload-offset'];
    if (offset) offsets.push(Number(offset));
    return isHeld && offset > 0 ? undefined : route.continue();
  });

  await page.goto(`${demo.url}/stories/lens`);
  await goToStep(page, 'Video');
  await page.getByLabel('Add a video').setInputFiles(clip);
  await expect.poll(() => offsets).toEqual([0, 262_144]);
  await press(page, 'Pause large.mp4');
  await expect(page.getByText('Paused')).toBeVisible();

  isHeld = false;
  page.on('dialog', (warning) => warning.accept());
  await page.reload();
  await page.getByLabel('Add a video').setInputFiles(clip);
  await expect(page.getByText('Video, 0:01')).toBeVisible();
  expect(offsets.slice(0, 3)).toEqual([0, 262_144, 262_144]);

  await choose(page, 'Add a video', await makePicture());
  await expect(page.getByText('Picture · 400')).toBeVisible();
  await press(page, 'Play poster.jpg earlier');
  await saved(page);
  await page.reload();
  await expect(page.locator('.attachment')).toHaveText([/^Picture/, /^Clip/]);
});
