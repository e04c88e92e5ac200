import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { codeSentTo, newEmail, signedInClient } from '../support/accounts.ts';
import { makePicture } from '../support/media-fixtures.ts';
import { peopleAt } from './chat-steps.ts';
import { choose, press, test } from './fixtures.ts';
import { openSignedIn, signIn, typeCodeSentTo } from './sign-in.ts';
import { returnToTab } from './tab-visibility.ts';

const open = (page, name: string) => page.getByRole('main').getByRole('link', { name }).click();

test('a guest signs in from the wizard, comes back to it with their story, and other tabs follow', async ({
  page,
  context,
  demo,
}) => {
  await page.goto(`${demo.url}/stories/lens`);
  await page.getByLabel('Name').fill('Made as a guest');
  await expect(page).toHaveURL(/start\/\w+\.\w+$/);
  const wizardUrl = page.url();
  const otherTab = await context.newPage();
  await otherTab.goto(`${demo.url}/settings`);
  await expect(otherTab.getByText('You are a guest')).toBeVisible();

  await page.getByRole('link', { name: 'Sign in' }).click();
  const email = await signIn(page, demo.url);
  await expect(page).toHaveURL(wizardUrl);
  await expect(page.getByLabel('Name')).toHaveValue('Made as a guest');
  await expect(otherTab.getByRole('heading', { name: email })).toBeVisible();

  const guest = await peopleAt(demo).shopGuest();
  await guest.confirm(email);
  await guest.call('saveStory', { name: 'Made at a shop' });
  await page.goto(`${demo.url}/settings/signout`);
  await expect(page.getByText(/stories that were made on .*shop\.example/)).toBeVisible();
  await press(page, 'Sign out everywhere');
  await expect(page).toHaveURL(`${demo.url}/`);
  await expect(otherTab.getByText('You are not signed in')).toBeVisible();
});

test('mistakes get a sentence beside the field, typing stays, and a late first code works after a reload', async ({
  page,
  demo,
}) => {
  await page.goto(`${demo.url}/login?next=//elsewhere.example/`);
  await expect(page.getByRole('link', { name: 'outbox' })).toHaveAttribute('href', '/dev/outbox');
  await page.getByLabel('Email').fill('sample@');
  await press(page, 'Send code');
  await expect(page.getByLabel('Email')).toHaveAccessibleDescription(
    'Enter an email address such as name@example.com.',
  );
  await expect(page.getByLabel('Email')).toHaveValue('sample@');

  await press(page, 'Use a phone number instead');
  await page.getByLabel('Phone number').fill('(415) 555-0177');
  await press(page, 'Send code');
  const field = page.getByLabel('Code', { exact: true });
  await expect(field).toBeFocused();
  await expect(field).toHaveAttribute('autocomplete', 'one-time-code');
  const first = await codeSentTo(demo.url, '+14155550177');

  await field.fill('12');
  await press(page, 'Sign in');
  await expect(field).toHaveAccessibleDescription(/not the right code/);
  await expect(field).toHaveValue('12');
  await press(page, 'Send it again');
  await expect(page.getByText('another code')).toBeVisible();

  await page.reload();
  await field.fill(`${first.slice(0, 3)} ${first.slice(3)}`);
  await press(page, 'Sign in');
  await expect(page).toHaveURL(`${demo.url}/stories`);
});

test('every setting can be changed, and shows in another tab or on another device', async ({
  page,
  context,
  demo,
}) => {
  await page.goto(`${demo.url}/settings/name`);
  await signIn(page, demo.url);
  const otherTab = await context.newPage();
  await otherTab.goto(`${demo.url}/settings`);

  await page.getByLabel('Name').fill('<b>Sample</b>');
  await press(page, 'Save');
  await open(page, 'Address');
  await page.getByLabel('Address').fill('1 Sample Street');
  await press(page, 'Save');

  const email = newEmail();
  await open(page, 'Email');
  await page.getByLabel('Email').fill(email);
  await press(page, 'Send code');
  await expect(page).toHaveURL(/\/settings\/ecode$/);
  await typeCodeSentTo(page, demo.url, email);

  await open(page, 'Phone number');
  await page.getByLabel('Phone number').fill('415 555 0188');
  await press(page, 'Send code');
  await typeCodeSentTo(page, demo.url, '+14155550188');

  await press(page, 'Apply');
  await expect(page.getByText('You are a creator')).toBeVisible();
  await open(page, 'Photo');
  await choose(page, 'Choose a photo', await makePicture());

  await expect(otherTab.locator('.avatar img')).toBeVisible();
  for (const text of ['<b>Sample</b>', '1 Sample Street', email, '+14155550188']) {
    await expect(otherTab.getByRole('main')).toContainText(text);
  }

  await (await signedInClient(demo.url, email)).call('updateProfile', { name: 'From my phone' });
  await returnToTab(otherTab);
  await expect(otherTab.getByRole('main')).toContainText('From my phone');
});

test('a person downloads their data, and deletes their account', async ({ page, demo }) => {
  const email = await openSignedIn(page, demo.url, '/settings/data');
  const download = page.waitForEvent('download');
  await press(page, 'Download my data');
  expect(JSON.parse(readFileSync(await (await download).path(), 'utf8')).account.email).toBe(email);

  await press(page, 'Delete my account');
  await press(page, 'Delete for good');
  await expect(page).toHaveURL(`${demo.url}/`);
  await expect(page.getByRole('link', { name: 'Sign in' })).toBeVisible();
});

test('a link from the QR page signs in a phone once, and asks before it switches account', async ({
  page,
  newDevice,
  demo,
}) => {
  const email = await openSignedIn(page, demo.url, '/settings/device');
  await expect(page.getByRole('img', { name: 'QR code' })).toBeVisible();
  const link = await page.getByLabel('Link', { exact: true }).inputValue();

  const phone = await newDevice();
  await openSignedIn(phone, demo.url, '/settings');
  await phone.goto(link);
  await expect(phone.getByText(email)).toBeVisible();
  await expect(phone.getByRole('navigation')).toHaveCount(0);
  await phone.reload();
  await press(phone, 'Switch account');
  await phone.getByRole('link', { name: 'Account' }).click();
  await expect(phone.getByRole('heading', { name: email })).toBeVisible();

  await phone.goto(link);
  await expect(phone.getByRole('alert')).toContainText('expired or was already used');
});

test('nothing that one account began is left for the next', async ({
  page,
  context,
  newDevice,
  demo,
}) => {
  const elsewhere = await newDevice();
  await openSignedIn(elsewhere, demo.url, '/settings/device');
  const link = await elsewhere.getByLabel('Link', { exact: true }).inputValue();

  await openSignedIn(page, demo.url, '/settings/email');
  await page.getByLabel('Email').fill(newEmail());
  await press(page, 'Send code');
  await page.waitForURL(/ecode$/);
  await page.goto(`${demo.url}/settings/data`);
  await press(page, 'Delete my account');
  await expect(page.getByRole('dialog')).toBeVisible();

  const otherTab = await context.newPage();
  await otherTab.goto(link);
  await press(otherTab, 'Switch account');
  await otherTab.waitForURL(/stories$/);
  await expect(page.getByRole('button', { name: 'Download my data' })).toBeVisible();
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await page.goto(`${demo.url}/settings/ecode`);
  await expect(page.getByText('No code is waiting')).toBeVisible();
});
