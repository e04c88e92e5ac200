import { afterEach, expect, test, vi } from 'vitest';
import { redeem } from './bridge.ts';
import { parts } from './parts.ts';

const backend = { fetchConfig: async () => ({ firebase: { options: {} } }) };
afterEach(() => vi.restoreAllMocks());

test('without enableFirebase, a sign-in on Firebase says what is missing', async () => {
  await expect(redeem(backend, 'token')).rejects.toMatchObject({
    code: 'failed-precondition',
    message: expect.stringContaining('enableFirebase()'),
  });
});

test.each([
  ['auth/network-request-failed', { code: 'unavailable' }],
  ['auth/invalid-api-key', { code: 'internal', details: { cause: 'auth/invalid-api-key: No.' } }],
])("Firebase's %s becomes the SDK's own error", async (code, expected) => {
  const signIn = () => Promise.reject({ code, message: 'No.' });
  vi.spyOn(parts, 'auth').mockResolvedValue({ signIn });
  await expect(redeem(backend, 'token')).rejects.toMatchObject({
    name: 'StorylensError',
    ...expected,
  });
});
