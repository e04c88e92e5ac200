import { expect, test } from 'vitest';
import { isAtService, KNOWN_PUSH_SERVICES } from './push-services.ts';

// Only text is compared here. Nothing is sent.

test.each([
  'https://fcm.googleapis.com/fcm/send/abc',
  'https://updates.push.services.mozilla.com/wpush/v2/abc',
  'https://web.push.apple.com/abc',
  'https://wns2-par02p.notify.windows.com/w/?token=abc',
])('%s is at a known service', (endpoint) => {
  expect(isAtService(endpoint, KNOWN_PUSH_SERVICES)).toBe(true);
});

test.each([
  'http://fcm.googleapis.com/abc',
  'https://fcm.googleapis.com:8443/abc',
  'https://fcm.googleapis.com.example/abc',
  'https://fcm.googleapis.com@shop.example/abc',
  'https://name@fcm.googleapis.com/abc',
  'https://shop.example/.push.apple.com',
  'https://shop.example#.push.apple.com',
  'https://notpush.apple.com/abc',
  'https://localhost/abc',
  'not an address',
])('%s is not', (endpoint) => {
  expect(isAtService(endpoint, KNOWN_PUSH_SERVICES)).toBe(false);
});
