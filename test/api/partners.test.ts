import { expect, test } from 'vitest';
import { accountsOn } from '../support/accounts.ts';
import { makePicture } from '../support/media-fixtures.ts';
import { publishStory } from '../support/stories.ts';
import { serverForTests } from '../support/test-server.ts';

const server = serverForTests({ demo: {}, env: { STORYLENS_RATE_LIMITS: 'off' } });
const { signIn, tokenFor, grantToken, partnerSession } = accountsOn(server);
const [SHOP, BLOG] = ['https://shop.example', 'https://blog.example'];
const as = (session) => (name: string, data?: object) =>
  server.call(name, data, { token: session.idToken });
const withdraw = (account, permissionId: string) =>
  as(account)('setPermissions', { requester: SHOP, permissionId, granted: false });

async function clientWith(token: string) {
  const client = server.newClient();
  await client.auth.signInWithToken(token);
  return client;
}

test('a partner sees nothing made on the site or through another, and the site sees it all', async () => {
  const account = await signIn();
  const site = await clientWith(await tokenFor(account.email));
  const shop = await clientWith(await grantToken(account, SHOP, ['stories']));
  const blog = await clientWith(await grantToken(account, BLOG, ['stories']));
  const [onSite, onShop, onBlog] = [
    await publishStory(site),
    await publishStory(shop),
    await publishStory(blog),
  ];

  expect((await site.call('listStories', {})).items).toHaveLength(3);
  expect((await shop.call('listStories', {})).items.map(({ id }) => id)).toEqual([onShop.id]);
  for (const { id: storyId, poster } of [onSite, onBlog]) {
    const attempts = [
      () => shop.call('getOwnStory', { storyId }),
      () => shop.call('saveStory', { storyId, name: 'Taken' }),
      () => shop.call('getMedia', { path: poster.path }),
      () => shop.call('saveStory', { storyId: onShop.id, posterPath: poster.path }),
    ];
    for (const attempt of attempts)
      await expect(attempt()).rejects.toMatchObject({ code: 'not-found' });

    const overwrite = await shop.media.upload(await makePicture(), {
      id: /(\w{32})\.jpg$/.exec(poster.path)[1],
    });
    await expect(overwrite.done).rejects.toMatchObject({ code: 'permission-denied' });
  }
  await expect(shop.call('getPermissions', { requester: BLOG })).rejects.toMatchObject({
    code: 'permission-denied',
  });
});

test('the profile permission shows a name, and no way to reach the person', async () => {
  const account = await signIn();
  await as(account)('updateProfile', { name: 'Sample', address: 'Sample Street' });
  const { result } = await as(await partnerSession(account, SHOP, ['profile']))('getAccount');
  expect(result).toEqual({
    id: account.userId,
    name: 'Sample',
    isAnonymous: false,
    emailVerified: true,
  });
});

test("a token works only from the page that it was made for, and an account's own from none", async () => {
  const account = await signIn();
  const from = async (origin: string, token: string) =>
    (await server.call('signIn', { token }, { headers: { origin } })).status;
  const token = await grantToken(account, SHOP, ['stories']);
  expect([
    await from(BLOG, token),
    await from(SHOP, await tokenFor(account.email)),
    await from(SHOP, token),
  ]).toEqual([401, 401, 200]);
});

test('withdrawing narrows a session and closes its stream; withdrawing the rest ends it', async () => {
  const account = await signIn();
  const session = await partnerSession(account, SHOP, ['stories', 'profile']);
  const unspent = await grantToken(account, SHOP, []);
  const stream = await fetch(`${server.url}/live`, {
    method: 'POST',
    headers: { 'content-type': 'application/json', authorization: `Bearer ${session.idToken}` },
    body: JSON.stringify({ queries: [{ name: 'myStories', input: { limit: 1 } }] }),
  });

  await withdraw(account, 'stories');
  await stream.text();
  expect((await as(session)('listStories')).error.message).toBe(
    'Required permission was denied: stories',
  );
  expect((await as(session)('getPermissions', { requester: `${SHOP}/` })).result).toEqual({
    stories: { level: 'optional', granted: false },
    profile: { level: 'optional', granted: true },
  });

  await withdraw(account, 'profile');
  expect((await server.call('refreshSession', { refreshToken: session.refreshToken })).status).toBe(
    401,
  );
  expect((await server.call('signIn', { token: unspent })).status).toBe(401);
  expect((await as(account)('listGrants')).result.items).toEqual([]);
});

test('a guest is told why they cannot grant', async () => {
  const refusal = await as(await server.newGuest())('setPermissions', {
    requester: SHOP,
    permissionId: 'chat',
    granted: true,
  });
  expect(refusal.error.message).toBe('Cannot allow permissions by a guest user');
});

test("a partner's guest brings stories into the account only once that is granted", async () => {
  const account = await signIn();
  const client = server.newClient();
  const { id: storyId } = await publishStory(client);
  const owned = async () => (await as(account)('listStories')).result.items.map(({ id }) => id);

  await client.auth.signInWithToken(await grantToken(account, SHOP, ['profile']));
  expect([await owned(), (await server.call('getStory', { storyId })).status]).toEqual([[], 200]);
  await client.auth.signInWithToken(await grantToken(account, SHOP, ['stories']));
  expect(await owned()).toEqual([storyId]);
});

test('deleting an account also erases what was waiting to join it', async () => {
  const account = await signIn();
  const client = server.newClient();
  const story = await publishStory(client);
  await client.auth.signInWithToken(await grantToken(account, SHOP, ['profile']));
  await as(account)('deleteAccount');
  expect([
    (await server.call('getStory', { storyId: story.id })).status,
    (await fetch(story.targetUrl)).status,
  ]).toEqual([404, 404]);
});
