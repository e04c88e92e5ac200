import { expect, test } from 'vitest';
import { readSettings } from './settings.ts';

test('by default it serves port 4300 on loopback, with limits on', () => {
  expect(readSettings({ PORT: '' })).toMatchObject({
    port: 4300,
    bind: '127.0.0.1',
    rateLimits: true,
  });
});

test('values as people type them mean the same as clean ones', () => {
  const typed = {
    PORT: ' 8080\r',
    STORYLENS_URL: 'HTTPS://Stories.Example.com/',
    STORYLENS_RATE_LIMITS: 'OFF',
  };
  expect(readSettings(typed)).toMatchObject({
    port: 8080,
    url: 'https://stories.example.com',
    rateLimits: false,
  });
});

test.each([
  ['PORT', 'eighty'],
  ['PORT', '70000'],
  ['STORYLENS_URL', 'stories.example.com'],
  ['STORYLENS_URL', 'https://example.com/stories'],
  ['STORYLENS_RATE_LIMITS', 'maybe'],
  ['STORYLENS_FEATURES', 'play-next, flying'],
  ['STORYLENS_OPERATOR_EMAIL', 'nobody'],
  ['STORYLENS_GUEST_STORIES', '0'],
  ['STORYLENS_CREATOR_STORIES', '201'],
  ['STORYLENS_ACCOUNT_FILE_MB', '2GB'],
  ['STORYLENS_GUEST_VIDEO_MINUTES', '1.5'],
])('%s=%s is refused by name', (name, value) => {
  expect(() => readSettings({ [name]: value })).toThrow(
    new RegExp(`^${name} must be .+, not "${value}"\\.$`),
  );
});

test.each([
  [{ STORYLENS_SMTP_URL: 'smtp://mail.example' }, 'STORYLENS_MAIL_FROM must be set'],
  [
    { STORYLENS_SMTP_URL: 'smtp://mail.example', STORYLENS_MAIL_FROM: 'a@example.com' },
    'STORYLENS_URL must be set',
  ],
  [{ STORYLENS_TWILIO_SID: 'AC1' }, 'STORYLENS_TWILIO_TOKEN must be set'],
  [
    { STORYLENS_SMTP_URL: 'user:hunter2@mail.example' },
    /^STORYLENS_SMTP_URL must be (?!.*hunter2)/,
  ],
  [{ STORYLENS_SMS_COUNTRIES: 'US, UK' }, 'STORYLENS_SMS_COUNTRIES must be country codes'],
])('a channel set up as %j stops the start', (environment, reason) => {
  expect(() => readSettings(environment)).toThrow(reason);
});

test('quotas have their documented defaults', () => {
  const forAccounts = { fileBytes: 2 ** 30, videoSeconds: 600 };
  expect(readSettings({}).policy).toMatchObject({
    quotas: {
      guest: { stories: 10, fileBytes: 250 * 2 ** 20, videoSeconds: 180 },
      account: { stories: 50, ...forAccounts },
      creator: { stories: 200, ...forAccounts },
    },
    brandsPerAccount: 10,
    dailyUploadBytes: {
      account: 20 * 2 ** 30,
      guest: 2 ** 30,
      guestAddress: 5 * 2 ** 30,
      allGuests: 50 * 2 ** 30,
    },
  });
});

test('each daily allowance has a setting of its own', () => {
  const { dailyUploadBytes } = readSettings({
    STORYLENS_ACCOUNT_DAILY_GB: '2',
    STORYLENS_GUEST_DAILY_GB: '3',
    STORYLENS_GUEST_ADDRESS_DAILY_GB: '4',
    STORYLENS_ALL_GUESTS_DAILY_GB: '6',
  }).policy;
  expect(dailyUploadBytes).toEqual({
    account: 2 * 2 ** 30,
    guest: 3 * 2 ** 30,
    guestAddress: 4 * 2 ** 30,
    allGuests: 6 * 2 ** 30,
  });
});

test("a creator's files follow an account's quota, unless they have their own", () => {
  const { quotas } = readSettings({
    STORYLENS_ACCOUNT_FILE_MB: '2048',
    STORYLENS_ACCOUNT_VIDEO_MINUTES: '5',
    STORYLENS_CREATOR_VIDEO_MINUTES: '20',
  }).policy;
  expect(quotas.creator).toEqual({ stories: 200, fileBytes: 2 ** 31, videoSeconds: 1200 });
});

test("a file that no day's allowance would hold is refused, with the allowance that it needs", () => {
  expect(() => readSettings({ STORYLENS_GUEST_FILE_MB: '1500' })).toThrow(
    /^STORYLENS_GUEST_DAILY_GB must be at least 2, .*STORYLENS_GUEST_FILE_MB/,
  );
});
