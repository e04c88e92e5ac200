import { execFile } from 'node:child_process';
import { cpSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { expect, type Page } from '@playwright/test';
import { makeTemporaryFolder } from '../support/folders.ts';
import { bytesOf, makePicture, makeVideo } from '../support/media-fixtures.ts';
import { makePartnerProject } from '../support/partner-project.ts';
import { ROOT } from '../support/server-process.ts';
import { expectAccessible } from './accessibility.ts';
import { boxOn } from './chat-steps.ts';
import { watchConsole } from './console.ts';
import { expectVideoPlays, press, test } from './fixtures.ts';
import { letStoriesRun } from './story-pace.ts';

const playerOn = (page: Page) => page.locator('storylens-player').first();

function node(args: string[], options = {}) {
  return promisify(execFile)(process.execPath, args, { cwd: ROOT, ...options });
}

async function expectReady(page: Page, ...names: string[]) {
  for (const name of names) {
    const widget = page.locator(`storylens-${name}`).first();
    await widget.evaluate((element) => element.scrollIntoView());
    await expect(widget).toHaveAttribute('state', 'ready');
  }
}

test('the shop has all five widgets, and fits a phone in the dark', async ({ page, demo }) => {
  const complaints = watchConsole(page);
  await page.setViewportSize({ width: 360, height: 740 });
  await page.emulateMedia({ colorScheme: 'dark' });
  await page.goto(demo.partnerUrl);
  await expectReady(page, 'story-row', 'player', 'prize-card', 'wizard', 'chat-drawer');
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  const next = await page
    .locator('storylens-wizard')
    .getByRole('button', { name: 'Next' })
    .boundingBox();
  const launcher = await page.locator('[part=launcher]').boundingBox();
  expect(next.x + next.width, "Next is clear of the chat's launcher").toBeLessThan(launcher.x);
  await expectAccessible(page);
  expect(complaints).toEqual([]);
});

test('the strict page works, and its policy is in force', async ({ page, demo }) => {
  const complaints = watchConsole(page);
  await page.goto(`${demo.partnerUrl}/strict/`);
  await expectVideoPlays(playerOn(page));
  await expectReady(page, 'prize-card');
  await page.locator('storylens-chat-drawer [part~=launcher]').click();
  await expect(boxOn(page)).toBeVisible();
  expect(complaints).toEqual([]);

  const policy = page.locator('meta[http-equiv=Content-Security-Policy]');
  await expect(policy).toHaveAttribute('content', /default-src 'none'.*trusted-types 'none'/s);
  await expect(policy).not.toHaveAttribute('content', /unsafe|data:|blob:|\*/);
});

test('the consent page counts nothing until it is allowed to', async ({ page, demo }) => {
  const calls = [];
  page.on('request', (request) => calls.push(new URL(request.url()).pathname));
  const dataLayer = () => page.evaluate(() => window.dataLayer);
  async function watchToTheEnd() {
    await playerOn(page).evaluate((player) => player.play());
    await expect(playerOn(page)).toHaveAttribute('playback', 'playing');
    await playerOn(page).evaluate((player) => [player.goTo(2), player.next()]);
    await expect(playerOn(page)).toHaveAttribute('playback', 'ended');
  }

  await page.goto(`${demo.partnerUrl}/consent/`);
  await expectVideoPlays(playerOn(page));
  await watchToTheEnd();
  await expect(playerOn(page).locator('[part~=actions]')).toBeAttached();
  await expectAccessible(page);
  expect(await dataLayer()).toEqual([]);
  expect(await page.evaluate(() => localStorage.length)).toBe(0);
  expect(calls.filter((path) => path.startsWith('/api/add'))).toEqual([]);

  await press(page, 'Allow');
  await watchToTheEnd();
  const storyId = await playerOn(page).getAttribute('story');
  expect(await dataLayer()).toContainEqual({ event: 'storylens_complete', storyId });
  await expect(page.getByRole('listitem').getByText('storylens_complete')).toBeVisible();

  await page.reload();
  await expect(page.locator('[tracking=on]')).toHaveCount(2);
  await press(page, 'Privacy choices');
  await press(page, 'No, thanks');
  await expect(page.locator('[tracking=off]')).toHaveCount(2);
});

test('the React app builds on the light package, and drives the widgets', async ({
  page,
  demo,
}) => {
  const project = makePartnerProject(['react', 'react-dom']);
  cpSync(join(ROOT, 'examples/react'), project.path, {
    recursive: true,
    filter: (path) => !path.endsWith('node_modules'),
  });
  await project.installClient();
  const { preview } = await import('vite');
  await node([join(ROOT, 'node_modules/vite/bin/vite.js'), 'build'], {
    cwd: project.path,
    env: { ...process.env, VITE_STORYLENS_HOST: demo.url },
  });
  const site = await preview({ root: project.path, preview: { host: '127.0.0.1', port: 0 } });

  try {
    // Then no story starts, or ends, by itself.
    await page.emulateMedia({ reducedMotion: 'reduce' });
    await page.goto(site.resolvedUrls.local[0]);
    await expect(playerOn(page)).toHaveAttribute('state', 'ready');
    const [first, second] = await page.getByRole('listitem').getByRole('button').all();
    await playerOn(page).evaluate((player) => [player.play(), player.goTo(2), player.next()]);
    await expect(first).toContainText('Watched');
    await expect(second).toHaveAttribute('aria-current', 'true');
    await expect(playerOn(page)).not.toHaveAttribute('story', demo.storyId);
    await expect(playerOn(page)).toHaveAttribute('state', 'ready');
    await playerOn(page).evaluate((player) => player.play());
    await expectVideoPlays(playerOn(page));

    await press(page, 'Ask about this story');
    await expect(boxOn(page)).toBeVisible();
  } finally {
    await site.close();
    project.remove();
  }
});

test('the Node script publishes a story, and explains what it cannot', async ({
  page,
  demo,
  otherSite,
}) => {
  const publish = (...args) => node(['examples/node/publish-story.mjs', demo.url, ...args]);
  const folder = makeTemporaryFolder();
  const files = [await makePicture(), await makeVideo()];
  for (const file of files) writeFileSync(join(folder.path, file.name), await bytesOf(file));
  const { stdout } = await publish(...files.map(({ name }) => join(folder.path, name)));
  folder.remove();

  const [link, ...snippet] = stdout.split('\n');
  expect((await fetch(link)).status).toBe(200);
  await letStoriesRun(page);
  await page.goto(otherSite.publish(snippet.join('\n')));
  await expect(playerOn(page)).toHaveAttribute('playback', 'ended');

  await expect(publish('missing.jpg', 'missing.mp4')).rejects.toMatchObject({
    code: 1,
    stderr: 'missing.jpg cannot be read.\n',
  });
});
