import { afterEach, expect, onTestFinished, test, vi } from 'vitest';
import { unreachable } from '../../sdk/backend/reply.ts';
import { parts } from '../../sdk/firebase/parts.ts';
import { peopleOn, SHOP } from '../support/chats.ts';
import { serverForTests } from '../support/test-server.ts';

const server = serverForTests({ demo: {}, env: { STORYLENS_RATE_LIMITS: 'off' } });
const people = peopleOn(server);
afterEach(() => vi.restoreAllMocks());

async function clientWith(token: string) {
  const client = server.newClient();
  await client.auth.signInWithToken(token);
  return client;
}

function follow(client, name: string) {
  const store = client.live(name, { limit: 10 });
  onTestFinished(store.listen(() => {}));
  return { state: () => store.get(), names: () => store.get().items?.map((item) => item.name) };
}

test('no part of Firebase loads until it is needed', async () => {
  const [auth, firestore] = [vi.spyOn(parts, 'auth'), vi.spyOn(parts, 'firestore')];
  const client = server.newClient();
  await client.config.refresh();
  await client.auth.ensureUser();
  expect(auth).not.toHaveBeenCalled();

  await client.stories.save({ name: 'Only' });
  expect(auth).toHaveBeenCalledTimes(1);
  expect(firestore).not.toHaveBeenCalled();
  await expect.poll(follow(client, 'myStories').names).toEqual(['Only']);
  expect(auth).toHaveBeenCalledTimes(1);
});

test('a sign-in is not lost while Firebase cannot be reached', async () => {
  const { email, userId } = await people.account();
  vi.spyOn(parts, 'auth').mockRejectedValueOnce(unreachable());
  const client = await clientWith(await people.accounts.tokenFor(email));

  await expect(client.call('getAccount', {})).rejects.toMatchObject({ code: 'unavailable' });
  expect(await client.call('getAccount', {})).toMatchObject({ id: userId });
});

test('an open query follows a change of account, and empties when the session ends elsewhere', async () => {
  const second = await people.account();
  await second.call('saveStory', { name: 'Second' });
  const client = await clientWith(await people.accounts.tokenFor());
  await client.stories.save({ name: 'First' });
  const { names } = follow(client, 'myStories');
  await expect.poll(names).toEqual(['First']);

  await client.auth.signInWithToken(await people.accounts.tokenFor(second.email));
  await expect.poll(names).toEqual(['Second']);

  await second.call('signOutEverywhere');
  await expect.poll(names).toEqual([]);
  expect((await client.backend.identity()).$user.get()).toBeNull();
});

test('an open query is refused once its grant is withdrawn, and keeps what it had', async () => {
  const account = await people.account();
  const shop = await clientWith(
    await people.accounts.grantToken(account, SHOP, ['stories', 'chat']),
  );
  await shop.stories.save({ name: 'Made here' });
  const { state, names } = follow(shop, 'myStories');
  await expect.poll(names).toEqual(['Made here']);

  await account.call('setPermissions', {
    requester: SHOP,
    permissionId: 'stories',
    granted: false,
  });
  await expect.poll(() => state().error?.code).toBe('permission-denied');
  expect(names()).toEqual(['Made here']);
});
