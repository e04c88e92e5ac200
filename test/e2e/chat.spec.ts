import { gzipSync } from 'node:zlib';
import { expect } from '@playwright/test';
import { MAX_MESSAGE_LENGTH, MESSAGE_TOO_LONG } from '../../sdk/model/chats/chat.ts';
import { generateId } from '../../sdk/model/documents/ids.ts';
import { word } from '../../sdk/model/messages/word.ts';
import { newEmail } from '../support/accounts.ts';
import { bytesOf, makePicture } from '../support/media-fixtures.ts';
import { expectAccessible } from './accessibility.ts';
import { boxOn, bubblesOn, drawerFor, firstChatOf, peopleAt, say } from './chat-steps.ts';
import { test } from './empty-demo.ts';
import { holdBack, press, strictPolicy } from './fixtures.ts';
import { openSignedIn, signIn, typeCodeSentTo } from './sign-in.ts';

const LAUNCHER_BUDGET = 6000;
const OPEN_BUDGET = 35_000;

test('a guest and a creator talk across a cut, a restart and a reload, each message once and in order', async ({
  page: guest,
  newDevice,
  emptyDemo: demo,
  otherSite,
}) => {
  const { email, userId } = await peopleAt(demo).account();
  const creator = await newDevice();
  await openSignedIn(creator, demo.url, '/home', email);
  await guest.goto(otherSite.publish(drawerFor(demo, userId, 'open')));

  await say(guest, 'One');
  await expect(guest.getByText('Sent', { exact: true })).toBeVisible();
  await expect(creator.getByRole('link', { name: 'Chats 1 unread' })).toBeVisible();
  await creator.getByRole('link', { name: 'Guest on' }).click();
  await expect(guest.getByText('Read', { exact: true })).toBeVisible();

  await guest.context().setOffline(true);
  await say(creator, 'Two');
  await expect(creator.getByText('Sent', { exact: true })).toBeVisible();
  await say(guest, 'Three');
  await say(guest, 'Four');
  await expect(guest.getByText('Not sent')).toHaveCount(2);
  await guest.context().setOffline(false);
  await expect(bubblesOn(creator)).toHaveCount(4);

  // The server takes this one, and the guest never hears that it did.
  await guest.route('**/api/sendMessage', (route) =>
    route
      .fetch()
      .finally(() => route.abort())
      .catch(() => {}),
  );
  await say(guest, 'Five');
  await expect(bubblesOn(creator)).toHaveCount(5);
  await say(guest, 'Six');
  await expect(guest.getByRole('button', { name: 'Retry' }).first()).toBeVisible();
  await demo.restart();
  await guest.reload();
  await expect(bubblesOn(guest)).toHaveCount(6);
  await guest.unroute('**/api/sendMessage');
  await say(guest, 'Seven');
  await expect(bubblesOn(creator)).toHaveCount(7);
  await say(creator, 'Eight');

  const all = ['One', 'Two', 'Three', 'Four', 'Five', 'Six', 'Seven', 'Eight'];
  for (const side of [guest, creator]) await expect(bubblesOn(side)).toHaveText(all);
  await expectAccessible(creator);

  // The inbox says where the guest is, and a chat that is done comes back with its next message.
  const { host, pathname } = new URL(guest.url());
  await expect(creator.getByRole('complementary')).toContainText(host + pathname);
  await press(creator, 'Mark as done');
  await expect(creator.getByText('No open chats')).toBeVisible();
  await say(guest, 'Nine');
  await creator.setViewportSize({ width: 360, height: 720 });
  await press(creator, 'All chats');
  await expect(creator).toHaveURL(`${demo.url}/chats`);
  await expect(creator.getByRole('link', { name: 'Nine' })).toBeVisible();
  await expectAccessible(creator);
});

test('the launcher is light and quiet until somebody chats, and then counts replies', async ({
  page,
  demo,
  otherSite,
}) => {
  const creator = await peopleAt(demo).account();
  const responses = [];
  page.on(
    'response',
    (response) => response.url().startsWith(demo.url) && responses.push(response),
  );
  const scripts = () =>
    responses.filter((response) => response.request().resourceType() === 'script');
  const weigh = async (some) =>
    (await Promise.all(some.map((script) => script.body()))).reduce(
      (sum, body) => sum + gzipSync(body).length,
      0,
    );

  const policy = strictPolicy(demo.url, ['script', 'connect', 'img']);
  await page.goto(otherSite.publish(drawerFor(demo, creator.userId), policy));
  const drawer = page.locator('storylens-chat-drawer');
  await expect(drawer).toHaveAttribute('state', 'ready');
  const closed = await weigh(scripts().slice(1));
  expect(responses).toHaveLength(scripts().length);
  expect(await page.evaluate(() => localStorage.length)).toBe(0);

  await drawer.evaluate((element) => {
    window.heard = [];
    for (const name of ['open', 'close', 'unread']) {
      element.addEventListener(`storylens-${name}`, ({ detail }) =>
        window.heard.push(detail?.count ?? name),
      );
    }
    element.prefill('About the timetable');
  });
  await expect(boxOn(page)).toHaveValue('About the timetable');
  await page.keyboard.press('Enter');
  const { reply } = await firstChatOf(creator);
  await expect(page.getByText('Sent', { exact: true })).toBeVisible();
  const open = await weigh(scripts());
  console.log(
    `Launcher: ${closed} bytes beyond the loader. Open drawer: ${open} bytes in all. Both min+gzip.`,
  );
  expect(closed).toBeLessThanOrEqual(LAUNCHER_BUDGET);
  expect(open).toBeLessThanOrEqual(OPEN_BUDGET);

  const buffer = await bytesOf(await makePicture());
  const [chooser] = await Promise.all([
    page.waitForEvent('filechooser'),
    press(page, 'Add a picture'),
  ]);
  await chooser.setFiles({ name: 'a.jpg', mimeType: 'image/jpeg', buffer });
  await expect
    .poll(() => page.getByAltText('A picture').evaluate((image) => image.naturalWidth))
    .toBeGreaterThan(0);

  await press(page, 'Close');
  await reply('<img src=x onerror=alert(1)> is at https://example.com/times.');
  await expect(drawer).toHaveAttribute('unread', '1');
  expect(await page.evaluate(() => window.heard)).toEqual(['open', 'close', 1]);
  await page.reload();
  await expect(page.getByRole('status')).toHaveText('1 unread');

  await press(page, 'Chat');
  await expect(bubblesOn(page).last()).toContainText('<img src=x onerror=alert(1)>');
  await expect(bubblesOn(page).getByRole('link')).toHaveAttribute(
    'href',
    'https://example.com/times',
  );
  await expect(page.getByRole('log')).toHaveAttribute('aria-live', 'polite');
  await expect(drawer).toHaveJSProperty('unread', 0);

  // The second half of a double click finds another control under the pointer.
  await drawer.evaluate(({ shadowRoot }) => {
    for (const [before, label] of ['All chats', 'Close'].entries()) {
      const click = new MouseEvent('click', { bubbles: true, detail: before + 1 });
      shadowRoot.querySelector(`.header [aria-label="${label}"]`).dispatchEvent(click);
    }
  });
  await expect(page.getByRole('heading', { name: 'Chats' })).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(page.getByRole('button', { name: 'Chat', exact: true })).toBeFocused();
});

test('a message that cannot be sent stays in the box, with the reason', async ({
  page,
  demo,
  otherSite,
}) => {
  const creator = await peopleAt(demo).account();
  async function expectRefused(text: string, reason: string) {
    await say(page, text);
    await expect(page.getByRole('alert')).toContainText(reason);
    await expect(boxOn(page)).toHaveValue(text);
  }

  await page.goto(otherSite.publish(drawerFor(demo, generateId(), 'open')));
  await expectRefused('Anybody?', 'cannot be found');
  const drawer = page.locator('storylens-chat-drawer');
  await expect(drawer).toHaveAttribute('state', 'error');

  await drawer.evaluate((element, id) => element.setAttribute('recipient', id), creator.userId);
  await expect(page.getByText('Say hello')).toBeVisible();
  await say(page, '   ');
  await expectRefused('a'.repeat(MAX_MESSAGE_LENGTH + 1), word(MESSAGE_TOO_LONG));
  await say(page, 'Hello');
  const { chatId } = await firstChatOf(creator);
  const notes = { name: 'notes.jpg', mimeType: 'image/jpeg', buffer: Buffer.from('Dear diary') };
  await drawer.locator('input[type=file]').setInputFiles(notes);
  await expect(page.getByRole('alert')).toContainText('Choose a picture (JPEG, PNG, HEIC).');
  await creator.call('setChatBlocked', { chatId, blocked: true });
  await expectRefused('Why?', 'not taking messages');
  await expect(bubblesOn(page)).toHaveText(['Hello']);
  await expectAccessible(page);

  await press(page, 'Options');
  await press(page, 'Block');
  await expect(page.getByRole('button', { name: 'Unblock' })).toBeVisible();
  await press(page, 'Report');
  await page.getByLabel('What is wrong?').fill('Sample report');
  await expectAccessible(page);
  await press(page, 'Send report');
  await expect(page.getByText('A manager will look at it')).toBeVisible();
  await press(page, 'Back to the chat');
  await expectRefused('Why?', 'Unblock this person');
});

test('a guest who leaves an address finds the chat on the site, from any browser', async ({
  page,
  demo,
  otherSite,
}) => {
  const [creator, email] = [await peopleAt(demo).account(), newEmail()];
  await page.goto(otherSite.publish(drawerFor(demo, creator.userId, 'open')));
  await say(page, 'Hello');
  await press(page, 'Get replies by email');
  await page.getByLabel('Email').fill(email);
  const asking = page.waitForRequest('**/api/sendContactCode');
  await press(page, 'Send code');
  expect((await asking).postDataJSON().data).toEqual({ email, ownerId: creator.userId });
  await typeCodeSentTo(page, demo.url, email);
  await expect(page.getByText('We can reach you by email')).toBeVisible();

  // The host's origin shares nothing with the partner's, so it is as good as another browser.
  const { chatId, reply } = await firstChatOf(creator);
  await reply('Welcome');
  await page.goto(`${demo.url}/chats/chat/${chatId}`);
  await page.getByRole('main').getByRole('link', { name: 'Sign in' }).click();
  await signIn(page, demo.url, email);
  await expect(bubblesOn(page)).toHaveText(['Hello', 'Welcome']);

  // The partner can read that chat, so writing to the same person on the site begins another.
  const answerLive = await holdBack(page, /\/live$/);
  await page.goto(`${demo.url}/chats/chat/${creator.userId}`);
  await page.waitForFunction(() => document.title.startsWith('Chats'));
  // Until the page knows whom the address names, there is nothing to write into.
  expect(await page.locator('storylens-chat-drawer').count()).toBe(0);
  answerLive();
  await say(page, 'In private');
  await expect(page.getByText('Sent', { exact: true })).toBeVisible();
  await expect(bubblesOn(page)).toHaveText(['In private']);

  const { mailToken } = await (await peopleAt(demo).account(email)).call('getNotificationSettings');
  await page.goto(`${demo.url}/unsubscribe?token=${mailToken}`);
  await press(page, 'Unsubscribe');
  await expect(page.getByText('You are unsubscribed.')).toBeVisible();
  await page.goto(`${demo.url}/more`);
  await expect(page.getByRole('checkbox', { name: 'Email' })).toBeEnabled();
  await expect(page.getByRole('checkbox', { name: 'Email' })).not.toBeChecked();
});
