import { afterEach, describe, expect, test, vi } from 'vitest';
import { MEDIA } from '../../sdk/model/documents/collections.ts';
import { MINUTE_MS } from '../../sdk/model/time/durations.ts';
import { ALL_BELONGINGS } from '../../server/accounts/all-belongings.ts';
import { originalKey } from '../../server/media/media-records.ts';
import { idFor } from '../../server/secrets.ts';
import { accountsOn, codeSentTo, messagesTo, newEmail } from '../support/accounts.ts';
import { backendSettings } from '../support/backend.ts';
import { stopClockAt } from '../support/clock.ts';
import { storylens } from '../support/command.ts';
import { makePicture } from '../support/media-fixtures.ts';
import { publishStory } from '../support/stories.ts';
import { serverForTests } from '../support/test-server.ts';

const server = serverForTests({
  demo: {},
  env: { STORYLENS_RATE_LIMITS: 'off', STORYLENS_CREATORS: 'reviewed' },
});
const { signIn, tokenFor, partnerSession } = accountsOn(server);
const statusAs = async ({ idToken }) =>
  (await server.call('getAccount', {}, { token: idToken })).status;
const storyIdsOf = async (client) =>
  (await client.call('listStories', {})).items.map(({ id }) => id);

async function signedInClient(email = newEmail(), client = server.newClient()) {
  await client.auth.signInWithToken(await tokenFor(email));
  return client;
}

afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
});

describe('a guest who signs in', () => {
  test('to an existing account keeps their stories and files, their links hold, and the guest ends', async () => {
    const email = newEmail();
    const older = await (await signedInClient(email)).stories.save({});
    const client = server.newClient();
    const story = await publishStory(client);
    const guestToken = await (await client.backend.identity()).idToken();

    await signedInClient(email, client);
    expect(await storyIdsOf(client)).toEqual([story.id, older.id]);
    expect((await server.call('getStory', { storyId: story.id })).result.userId).toBe(older.userId);
    expect(
      await client.stories.save({ storyId: story.id, posterPath: story.poster.path }),
    ).toMatchObject({ userId: older.userId });
    expect(await statusAs({ idToken: guestToken })).toBe(401);
  });

  test('loses nothing if the hand-over is cut short and the server restarts', async () => {
    const client = server.newClient();
    const story = await publishStory(client);
    // Every time until the restart, because an earlier guest's job may come first.
    const handOver = vi.spyOn(ALL_BELONGINGS[0], 'handOver');
    handOver.mockRejectedValue(new Error('Cut short.'));
    await signedInClient(newEmail(), client);
    expect(await storyIdsOf(client)).toEqual([]);

    await server.restart(() => {
      handOver.mockRestore();
      stopClockAt(Date.now() + MINUTE_MS);
    });
    await expect.poll(() => storyIdsOf(client)).toEqual([story.id]);
  });

  test('while a small file is on its way keeps that file', async () => {
    const client = server.newClient();
    const task = await client.media.upload(await makePicture());
    task.pause();
    await signedInClient(newEmail(), client);
    task.resume();
    await task.done;
    expect((await client.media.process(task.path)).kind).toBe('image');
  });

  test('can retry with the same code when the connection drops after it was checked', async () => {
    const [client, email] = [server.newClient(), newEmail()];
    const flow = client.codes.signIn();
    await flow.send({ channel: 'email', typed: email });
    const code = await codeSentTo(server.url, email);
    flow.reset();
    await flow.send({ channel: 'email', typed: email.toUpperCase() });

    vi.spyOn(client.auth, 'signInWithToken').mockRejectedValueOnce(new Error('Dropped.'));
    expect([await flow.verify(code), await flow.verify(code)]).toEqual([undefined, true]);
  });

  test('with a stale id token is refused, and the sign-in token is not spent', async () => {
    const token = await tokenFor();
    expect((await server.call('signIn', { token }, { token: 'stale' })).status).toBe(401);
    expect((await server.call('signIn', { token })).status).toBe(200);
  });
});

test("switching accounts takes none of the first one's things", async () => {
  const client = await signedInClient();
  await client.stories.save({});
  expect(await storyIdsOf(await signedInClient(newEmail(), client))).toEqual([]);
});

describe('a code for another device', () => {
  const codeOf = async ({ idToken }) => ({
    code: (await server.call('createOtpCode', {}, { token: idToken })).result.code,
  });
  const redeem = (code) => server.call('getOtpCustomToken', code);

  test('is long, works once, and is no sign-in token itself', async () => {
    const account = await signIn();
    const code = await codeOf(account);
    expect(code.code.length).toBeGreaterThanOrEqual(43);
    expect((await server.call('signIn', { token: code.code })).status).toBe(401);

    const { result: named } = await server.call('getOtpAccount', code);
    expect(named, 'asking whose it is spends nothing').toMatchObject({ email: account.email });
    const { result } = await redeem(code);
    expect((await server.call('getOtpAccount', code)).status).toBe(400);
    expect(result.account.email).toBe(account.email);
    expect((await server.call('signIn', { token: result.token })).result.userId).toBe(
      account.userId,
    );
    expect((await redeem(code)).status).toBe(400);
  });

  test('ends with its session, and after five minutes', async () => {
    const [leaving, staying] = [await signIn(), await signIn()];
    const codes = [await codeOf(leaving), await codeOf(staying)];
    await server.call('signOut', {}, { token: leaving.idToken });
    expect((await redeem(codes[0])).status).toBe(400);
    stopClockAt(Date.now() + 5 * MINUTE_MS);
    expect((await redeem(codes[1])).status).toBe(400);
  });
});

test('signing out ends one session, and signing out everywhere all of them', async () => {
  const first = await signIn();
  const [second, third] = [await signIn(first.email), await signIn(first.email)];
  const sessions = [
    first,
    second,
    third,
    await partnerSession(first, 'https://shop.example', ['profile']),
  ];

  await server.call('signOut', {}, { token: first.idToken });
  expect(await Promise.all(sessions.map(statusAs))).toEqual([401, 200, 200, 200]);
  await server.call('signOutEverywhere', {}, { token: second.idToken });
  expect(await Promise.all(sessions.map(statusAs))).toEqual([401, 401, 401, 401]);
  expect((await server.call('refreshSession', { refreshToken: third.refreshToken })).status).toBe(
    401,
  );
});

test('a photo that is removed is no longer served', async () => {
  const client = await signedInClient();
  await expect(client.account.updatePhoto(new File(['words'], 'notes.jpg'))).rejects.toThrow(
    /Choose a picture \(JPEG, PNG, HEIC\)\.$/,
  );
  await client.account.updatePhoto(await makePicture());
  const { photoUrl } = await client.call('getAccount', {});
  await client.account.updatePhoto(null);
  await expect.poll(async () => (await fetch(photoUrl)).status).toBe(404);
});

test('a profile changes field by field, and an emptied field goes', async () => {
  const client = await signedInClient();
  await client.call('updateProfile', { name: ' Sample ', address: '1 Sample Street\r\nSampleton' });
  expect(await client.call('updateProfile', {})).toMatchObject({
    name: 'Sample',
    address: '1 Sample Street\nSampleton',
  });
  expect(await client.call('updateProfile', { address: '' })).not.toHaveProperty('address');
});

describe('changing the e-mail address', () => {
  async function change(client, email: string) {
    const request = await client.call('sendChangeCode', { email });
    return client.call('confirmChange', {
      email,
      ...request,
      code: await codeSentTo(server.url, email),
    });
  }

  test('moves the sign-in, and tells the old address', async () => {
    const [before, after] = [newEmail(), newEmail()];
    const { id } = await change(await signedInClient(before), after);
    await expect
      .poll(async () => (await messagesTo(server.url, before)).at(-1).text)
      .toContain(after);
    expect((await signIn(after)).userId).toBe(id);
    expect((await signIn(before)).userId).not.toBe(id);
  });

  test("cannot take another account's", async () => {
    await expect(change(await signedInClient(), (await signIn()).email)).rejects.toMatchObject({
      code: 'already-exists',
    });
  });
});

test("the download has all of a person's data and no secret, and deleting removes it with the files", async () => {
  const email = newEmail();
  const client = await signedInClient(email);
  const story = await publishStory(client);
  await client.account.updatePhoto(await makePicture());
  await client.call('setPermissions', {
    requester: 'https://shop.example',
    permissionId: 'chat',
    granted: true,
  });

  const data = await client.call('exportAccount', {});
  expect(data).toMatchObject({
    account: { email },
    stories: [{ id: story.id }],
    files: [{ state: 'ready' }, { state: 'ready' }],
    grants: [{ requester: 'https://shop.example' }],
  });
  expect(JSON.stringify(data)).not.toMatch(/hash|token/i);
  const original = originalKey(
    await server.running.services.documents.get(MEDIA, idFor(story.poster.path)),
  );
  expect(await server.storedKeys(original)).toEqual([original]);

  await client.account.delete();
  for (const url of [
    story.targetUrl,
    data.account.photoUrl,
    `${server.url}/api/getStory?storyId=${story.id}`,
  ]) {
    expect((await fetch(url)).status).toBe(404);
  }
  expect(await server.storedKeys(original)).toEqual([]);
  expect((await signIn(email)).userId).not.toBe(story.userId);
});

describe('claims', () => {
  async function command(...args: string[]) {
    const { code, said } = await storylens(args, backendSettings(server.folder));
    return [code, said];
  }

  test('are cached until the next sign-in, and only the command line makes a manager', async () => {
    const email = newEmail();
    const client = await signedInClient(email);
    expect(await client.roles.becomeOwner()).toEqual({ owner: true, manager: false });
    await client.roles.getClaims();

    expect(await command('manager', 'grant', email.toUpperCase())).toEqual([
      0,
      `${email} is now a manager.`,
    ]);
    expect((await client.roles.getClaims()).manager).toBe(false);
    expect((await (await signedInClient(email, client)).roles.getClaims()).manager).toBe(true);
    expect(await command('manager', 'grant', 'nobody@example.com')).toEqual([
      1,
      'Nobody has signed in as nobody@example.com yet. "storylens sign-in-link" makes an account.',
    ]);
  });

  test('an application waits for review, a rejection stands, and approval renews token and claims', async () => {
    const email = newEmail();
    const client = await signedInClient(email);
    expect(await client.roles.applyForCreator()).toBe('pending');
    expect(await command('creator', 'list')).toEqual([0, `${email}\t""`]);
    await command('creator', 'reject', email);
    expect(await client.roles.applyForCreator()).toBe('rejected');

    await command('creator', 'approve', email);
    const calls = vi.spyOn(client.backend, 'call');
    expect(await client.roles.applyForCreator()).toBe('approved');
    expect((await client.roles.getClaims()).creator).toBe('approved');
    expect(calls.mock.calls.map(([name]) => name)).toEqual([
      'applyForCreator',
      'refreshSession',
      'getClaims',
    ]);
  });

  test("reviews a brand's application by its id, and makes no brand a manager", async () => {
    const founder = await signedInClient();
    const { id } = await founder.brands.create('Larkmoor');
    const brand = founder.forBrand(id);
    expect(await brand.roles.applyForCreator()).toBe('pending');
    expect(await command('creator', 'list')).toEqual([0, `${id}\t"Larkmoor"`]);

    expect(await command('creator', 'approve', id)).toEqual([0, '"Larkmoor" is now a creator.']);
    expect((await command('manager', 'grant', id))[0]).toBe(1);
    expect(await brand.call('getClaims', {})).toMatchObject({
      creator: 'approved',
      manager: false,
    });
    expect((await founder.roles.getClaims()).creator).toBeUndefined();
  });
});
