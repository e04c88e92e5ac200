import { expect, test } from 'vitest';
import { webhookAddressProblem } from './webhook-address.ts';

test.each([
  ['https://shop.example/hook?key=1', undefined],
  ['https://shop.example:8443', undefined],
  ['http://localhost:4301/hook', undefined],
  ['', 'notAnAddress'],
  ['shop.example/hook', 'notAnAddress'],
  ['ftp://shop.example', 'notAnAddress'],
  ['http://shop.example', 'notHttps'],
  ['https://ana:secret@shop.example', 'credentials'],
  ['http://localhost:4302', 'notPublic'],
  ['https://localhost:4301', 'notPublic'],
  ['https://LOCALHOST.', 'notPublic'],
  ['https://till.local', 'notPublic'],
  ['https://127.0.0.1', 'notPublic'],
  ['https://0x7f.1', 'notPublic'],
  ['https://2130706433', 'notPublic'],
  ['https://[::1]', 'notPublic'],
])('the text "%s" has the problem %s', (address, problem) => {
  const found = webhookAddressProblem(address, ['http://localhost:4301']);
  expect(found?.id).toBe(problem && `error.webhook.${problem}`);
});
