import { afterEach, describe, expect, test, vi } from 'vitest';
import { HOUR_MS } from '../../sdk/model/time/durations.ts';
import { SESSIONS } from '../../server/accounts/collections.ts';
import { onFirebase } from '../support/backend.ts';
import { stopClockAt } from '../support/clock.ts';
import { callsLeft } from '../support/floods.ts';
import { serverForTests } from '../support/test-server.ts';

const server = serverForTests();
const listAs = (token?: string, origin?: string) =>
  server.call('listStories', {}, { token, headers: origin && { origin } });

afterEach(() => vi.useRealTimers());

test('a guest gets an id and tokens that outlive a restart', async () => {
  const guest = await server.newGuest();
  expect(guest.userId).toMatch(/^[0-9a-f]{32}$/);
  await server.restart();
  expect((await listAs(guest.idToken)).status).toBe(200);
  expect(
    (await server.call('refreshSession', { refreshToken: guest.refreshToken })).result.userId,
  ).toBe(guest.userId);
});

test('a missing or altered token is refused', async () => {
  const { refreshToken } = await server.newGuest();
  for (const token of [undefined, 'nonsense', refreshToken]) {
    expect(await listAs(token)).toEqual({
      status: 401,
      error: {
        status: 'UNAUTHENTICATED',
        message: 'Login required for this action',
        details: {
          reason: { id: 'error.signIn.required', english: 'Login required for this action' },
        },
      },
    });
  }
  expect((await server.call('refreshSession', { refreshToken: `${refreshToken}x` })).status).toBe(
    401,
  );
});

// The Auth emulator signs nothing.
test.skipIf(onFirebase)('a token without its signature is refused', async () => {
  const { idToken } = await server.newGuest();
  const unsigned = `${Buffer.from('{"alg":"none"}').toString('base64url')}.${idToken.split('.')[1]}.`;
  expect((await listAs(unsigned)).status).toBe(401);
});

test('an id token expires, and the SDK renews it unasked', async () => {
  const client = server.newClient();
  const story = await client.stories.save({ name: 'Mine' });
  const oldToken = await (await client.backend.identity()).idToken();

  stopClockAt(Date.now() + (onFirebase ? 61 : 16) * 60_000);
  expect((await listAs(oldToken)).status).toBe(401);
  expect(await client.call('getOwnStory', { storyId: story.id })).toMatchObject({ name: 'Mine' });
});

test('a session that is gone ends its tokens at once, and the SDK starts a new guest', async () => {
  const client = server.newClient();
  const before = await client.auth.ensureUser();
  const { documents, tokens } = server.running.services;
  const sessionId = await tokens.verify(await (await client.backend.identity()).idToken());
  await documents.transact(async (transaction) => transaction.delete(SESSIONS, sessionId));

  await expect(client.call('listStories', {})).rejects.toMatchObject({ code: 'unauthenticated' });
  expect(await client.auth.ensureUser()).not.toBe(before);
});

test('calls made together share one guest', async () => {
  const client = server.newClient();
  const stories = await Promise.all([client.stories.save({}), client.stories.save({})]);
  expect(stories[0].userId).toBe(stories[1].userId);
});

test("a partner's page can use only the guest that was made for it", async () => {
  const shop = 'https://shop.example';
  const [shopGuest, siteGuest] = [
    await server.newGuest({ headers: { origin: shop } }),
    await server.newGuest(),
  ];
  expect((await listAs(shopGuest.idToken, shop)).status).toBe(200);
  expect((await listAs(shopGuest.idToken, 'https://other.example')).status).toBe(401);
  expect((await listAs(siteGuest.idToken, shop)).status).toBe(401);
  expect((await listAs(siteGuest.idToken, server.url)).status).toBe(200);
});

describe('behind one trusted proxy', () => {
  const proxied = serverForTests({ env: { STORYLENS_TRUSTED_PROXIES: '1' } });
  const signInFrom = async (chain: string) =>
    (await proxied.call('signIn', {}, { headers: { 'x-forwarded-for': chain } })).status;

  test('new guests are limited by the address that the proxy saw', async () => {
    const limit = { name: 'new guests', allowance: 600, windowMs: HOUR_MS };
    const allowed = await callsLeft(proxied, limit, '192.0.2.1', 20);
    const statuses = new Set();
    for (let guest = 0; guest < allowed; guest++) statuses.add(await signInFrom('192.0.2.1'));
    expect([...statuses]).toEqual([200]);
    expect(await signInFrom('192.0.2.99, 192.0.2.1')).toBe(429);
    expect(await signInFrom('192.0.2.1:51234')).toBe(429);
    expect(await signInFrom('192.0.2.2')).toBe(200);
  });
});
