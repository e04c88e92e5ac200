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
