import { readFile } from 'node:fs/promises';
import { expect, type Page } from '@playwright/test';
import { createClient } from '../../sdk/index.ts';
import { generateId } from '../../sdk/model/documents/ids.ts';
import { storyPath } from '../../sdk/model/stories/story-paths.ts';
import { DAY_MS } from '../../sdk/model/time/durations.ts';
import { signedInClient } from '../support/accounts.ts';
import { launch } from '../support/server-process.ts';
import { publishStory } from '../support/stories.ts';
import { expectAccessible } from './accessibility.ts';
import { bubblesOn, peopleAt, say, scriptOn } from './chat-steps.ts';
import { test } from './empty-demo.ts';
import { press } from './fixtures.ts';
import { openSignedIn, signIn } from './sign-in.ts';

/** Hands a push message to the page's service worker, as the browser would. */
async function deliver(page: Page, notice: object) {
  const session = await page.context().newCDPSession(page);
  const registered = new Promise((resolve) =>
    session.on(
      'ServiceWorker.workerRegistrationUpdated',
      ({ registrations: [first] }) => first && resolve(first),
    ),
  );
  await session.send('ServiceWorker.enable');
  const { registrationId } = await registered;
  const { origin } = new URL(page.url());
  await session.send('ServiceWorker.deliverPushMessage', {
    origin,
    registrationId,
    data: JSON.stringify(notice),
  });
}

/** Moves a reminder to the nearest time that is still to come when the server hears of it. */
async function makeDue(person, reminderId: string) {
  for (let aheadMs = 250; ; aheadMs *= 2) {
    const date = Date.now() + aheadMs;
    const { error } = await person.attempt('changeReminder', { reminderId, date });
    if (!error) return;
    expect(error.message).toContain('still to come');
  }
}

const shownNotices = (page: Page) =>
  page.evaluate(async () => {
    const notices = await (await navigator.serviceWorker.ready).getNotifications();
    return notices.map(({ body, data }) => ({ body, url: data }));
  });

test("from a story on a partner's page to a pushed reminder, and a manager's review @whole-browser", async ({
  page,
  emptyDemo: demo,
  otherSite,
}) => {
  const { email, ...person } = await peopleAt(demo).account();
  const placed = () => ({ id: generateId(), place: { x: 0.5, y: 0.5 } });
  const owner = createClient({ host: demo.url });
  const { id: storyId } = await publishStory(owner, {
    name: 'Aurora Sleeper',
    touchpoints: [
      { ...placed(), kind: 'message', label: 'Ask us anything' },
      {
        ...placed(),
        kind: 'reminder',
        label: 'Remind me when sales open',
        date: Date.now() + DAY_MS,
      },
    ],
  });
  const title = 'Aurora Sleeper: Remind me when sales open';
  await page.goto(
    otherSite.publish(
      `${scriptOn(demo)}<storylens-player story="${storyId}" autoplay loop></storylens-player>`,
    ),
  );

  await test.step('"message me" opens a drawer with the story attached', async () => {
    await press(page, 'More');
    // Until the panel's code has come, the only button of this name is the one that it will cover.
    await expect(page.locator('[part=panel]')).toBeVisible();
    await press(page, 'Ask us anything');
    await say(page, 'When do sales open?');
    await expect(page.getByRole('log').getByRole('link', { name: 'Aurora Sleeper' })).toBeVisible();
    await page.keyboard.press('Escape');
  });

  await test.step('a guest sets a reminder, and saves it to a calendar', async () => {
    await press(page, 'Remind me when sales open');
    await page.getByLabel('Remind me on').fill('2001-01-01T10:00');
    await press(page, 'Set reminder');
    await expect(page.getByRole('alert')).toContainText('still to come');
    await page
      .getByLabel('Remind me on')
      .fill(new Date(Date.now() + 2 * DAY_MS).toISOString().slice(0, 16));
    await press(page, 'Set reminder');
    const [download] = await Promise.all([
      page.waitForEvent('download'),
      press(page, 'Add to calendar'),
    ]);
    expect(await readFile(await download.path(), 'utf8')).toContain(`SUMMARY:${title}`);
    await expectAccessible(page);
  });

  await test.step('notifications are asked for in the window, and the chat stays', async () => {
    const [popup] = await Promise.all([
      page.waitForEvent('popup'),
      press(page, 'Turn on notifications'),
    ]);
    await signIn(popup, demo.url, email);
    await popup.getByRole('button', { name: 'Allow' }).dispatchEvent('click');
    await expect(page.getByText('Notifications are on.')).toBeVisible();
    await press(page, 'Done');
    await press(page, 'Chat');
    await expect(bubblesOn(page)).toHaveText(['When do sales open?']);
  });

  await test.step('it is on Home, can be moved, and is pushed when due', async () => {
    await page.goto(`${demo.url}/home`);
    await press(page, `Change: ${title}`);
    await expect(page.getByLabel('Remind me on')).toBeFocused();
    await page.getByLabel('Remind me on').fill('2001-01-01T10:00');
    await press(page, 'Save');
    const refusal = page.getByRole('alert').filter({ hasText: 'still to come' });
    await expect(refusal).not.toContainText('date:');
    await page.getByLabel('Remind me on').fill(`${new Date().getFullYear() + 1}-07-04T18:30`);
    await press(page, 'Save');
    await expect(page.getByText(/Jul 4, \d+ at 6:30\sPM/)).toBeVisible();

    const [{ id: reminderId, url }] = (await person.call('exportAccount')).reminders;
    await makeDue(person, reminderId);
    await expect(page.getByRole('link', { name: 'Home 1 due' })).toBeVisible();
    await expectAccessible(page);
    await expect.poll(() => demo.device.notices).toHaveLength(1);
    await deliver(page, demo.device.notices[0]);
    await expect.poll(() => shownNotices(page)).toEqual([{ body: title, url }]);
    await press(page, `Done: ${title}`);
    await expect(page.getByText('No reminders')).toBeVisible();
  });

  await test.step('feedback and a report reach a manager, who takes the story down', async () => {
    await page.goto(`${demo.url}/more`);
    await expect(page.getByRole('checkbox', { name: 'Notifications' })).toBeChecked();
    await press(page, 'Send feedback');
    await expect(page.getByRole('alert')).toHaveText('Write something first.');
    await page.getByLabel('Feedback').fill('<b>Lovely</b>');
    await press(page, 'Send feedback');
    await expect(page.getByText('Thank you')).toBeVisible();
    await press(page, 'Report a story instead');
    const { id: code } = await owner.call('setStoryCode', { storyId });
    for (const typed of [` ${demo.url}/stories/story/${storyId}?code=A `, code.toLowerCase()]) {
      await page.getByLabel('link').fill(typed);
      await page.getByLabel('What is wrong?').fill('Spam');
      await press(page, 'Send report');
      await expect(page.getByText('Thank you')).toBeVisible();
    }

    await page.goto(`${demo.url}/stories/story/${storyId}`);
    await press(page, 'Report this story');
    await page.getByLabel('What is wrong?').fill('Not theirs');
    await press(page, 'Send report');
    await expect(page.getByText('Thank you')).toBeVisible();

    await launch(['manager', 'grant', email], { STORYLENS_DATA: demo.dataFolder }).exited;
    await page.goto(`${demo.url}/more`);
    await expect(page.getByText('<b>Lovely</b>')).toBeVisible();
    await expect(page.getByRole('heading', { name: 'Reported story' })).toHaveCount(3);
    const report = page.getByRole('article').filter({ hasText: 'Not theirs' });
    await report.getByRole('button', { name: 'Take down' }).click();
    await page.getByLabel('Tell its creator why').fill('It is a copy.');
    await page.getByRole('dialog').getByRole('button', { name: 'Take down' }).click();
    await expect(report.getByRole('button', { name: 'Restore the story' })).toBeVisible();
    await expectAccessible(page);
    expect((await person.attempt('getStory', { storyId })).status).toBe(404);
  });

  await test.step('the manager finds it among the sanctions, watches it and restores it', async () => {
    await page.getByRole('link', { name: 'Taken down and suspended' }).click();
    await expect(page.getByText('It is a copy.')).toBeVisible();
    await expectAccessible(page);
    await page.getByRole('button', { name: /^View / }).click();
    await expect(page.locator('dialog storylens-player')).toHaveAttribute('state', 'ready');
    await page.getByRole('dialog').getByRole('button', { name: 'Close' }).first().click();
    await page.getByRole('button', { name: /^Restore / }).click();
    await page.getByRole('dialog').getByRole('button', { name: 'Restore' }).click();
    await expect(page.getByText('No story is taken down.')).toBeVisible();
    expect((await person.attempt('getStory', { storyId })).status).toBe(200);
  });

  await test.step('the page of a taken-down story tells its owner why, and nobody else', async () => {
    const manager = await signedInClient(demo.url, email);
    const { id: ownId } = await publishStory(manager);
    for (const id of [storyId, ownId])
      await manager.moderation.setStoryTakenDown(id, true, 'It is a copy.');
    await page.goto(demo.url + storyPath(storyId));
    await expect(page.getByText('It may have been unpublished')).toBeVisible();
    await page.goto(demo.url + storyPath(ownId));
    await expect(page.getByText('They said: “It is a copy.”')).toBeVisible();
  });
});

test('nothing is asked before a tap, and a browser that cannot be asked is told why', async ({
  page,
  demo,
}) => {
  await page.addInitScript(() => {
    const state = new URLSearchParams(location.search).get('browser');
    const requestPermission = async () => {
      window.asked = true;
      window.Notification.permission = 'denied';
      return 'denied';
    };
    window.Notification = state ? undefined : { permission: 'default', requestPermission };
    if (state === 'iphone') Object.assign(navigator, { standalone: false });
  });
  await openSignedIn(page, demo.url, '/more');
  const choice = page.getByRole('checkbox', { name: 'Notifications' });
  await expect(choice).toBeEnabled();
  expect(await page.evaluate(() => window.asked)).toBeUndefined();
  await choice.click();
  await expect(page.getByText('blocked in this browser')).toBeVisible();

  for (const [browser, reason] of [
    ['old', 'Notifications not supported'],
    ['iphone', 'Home Screen'],
  ]) {
    await page.goto(`${demo.url}/more?browser=${browser}`);
    await expect(page.getByText(reason)).toBeVisible();
    await expect(choice).toBeDisabled();
  }
});
