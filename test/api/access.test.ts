import { beforeAll, describe, expect, test } from 'vitest';
import { contract } from '../../sdk/contract/index.ts';
import { generateId } from '../../sdk/model/ids.ts';
import { LIVE_QUERIES } from '../../sdk/model/live-queries.ts';
import { changeClaims } from '../../server/accounts/claims.ts';
import { accountsOn, codeSentTo, newEmail } from '../support/accounts.ts';
import { bytesOf, makePicture, plainPicture } from '../support/media-fixtures.ts';
import { serverForTests } from '../support/test-server.ts';

const server = serverForTests({ demo: {}, env: { STORYLENS_RATE_LIMITS: 'off' } });
const accounts = accountsOn(server);
const SHOP = 'https://shop.example';
const FROM_SHOP = { origin: SHOP };

/**
 * The columns. `granted` and `ungranted` are the owner's sessions on the shop's page, with and
 * without `stories` and `profile`. They send no Origin, as a token taken from that page would not.
 */
const CALLERS = {
  nobody: async () => ({}),
  guest: () => server.newGuest(),
  other: () => accounts.signIn(),
  owner: async (owner) => owner,
  shopGuest: async () => ({
    ...(await server.newGuest({ headers: FROM_SHOP })),
    headers: FROM_SHOP,
  }),
  granted: (owner) => accounts.partnerSession(owner, SHOP, ['stories', 'profile']),
  ungranted: async (_owner, chatOnly) => chatOnly,
  async manager() {
    const manager = await accounts.signIn();
    await changeClaims(server.running.services.documents, manager.userId, () => ({
      manager: true,
    }));
    return manager;
  },
};

//                      nobody guest other owner shopGuest granted ungranted manager
const ANYBODY = /*         */ '200 200 200 200 200 200 200 200';
const ANYBODY_ON_HOST = /* */ '200 200 200 200 403 200 200 200';
const ANY_SESSION = /*     */ '401 200 200 200 200 200 200 200';
const WITH_GRANT = /*      */ '401 200 200 200 200 200 403 200';
const HOST_SESSION = /*    */ '401 200 200 200 403 403 403 200';
const ACCOUNT = /*         */ '401 403 200 200 403 403 403 200';
const GUESTS = /*          */ '401 200 403 403 200 403 403 403';
const STORY_OWNER = /*     */ '401 404 404 200 404 200 403 404';
const FILE_OWNER = /*      */ '401 403 403 200 403 200 403 403';

const none = () => ({});
const oneStory = async (world) => ({ storyId: await world.story() });
const oneFile = async (world) => ({ path: await world.file() });
let nextPhone = 0;
const newPhone = () => `+1415555${String(nextPhone++).padStart(4, '0')}`;

/** Asks for a code, and gives the answer to it. A caller who may not ask gets a made-up one. */
async function answerTo(call, operation: string, contact: object) {
  const { result } = await call(operation, contact);
  if (!result) return { ...contact, requestId: generateId(), code: '000000' };
  return { ...contact, ...result, code: await codeSentTo(server.url, Object.values(contact)[0]) };
}

/** For each operation: who gets which status, and a good input. The things named are the owner's. */
const OPERATIONS = {
  signIn: [ANYBODY, none],
  refreshSession: [
    '401 200 200 200 200 200 200 200',
    ({ caller }) => ({ refreshToken: caller.refreshToken ?? 'none' }),
  ],
  signOut: [ANY_SESSION, none],
  signOutEverywhere: [HOST_SESSION, none],
  createOtpCode: [HOST_SESSION, none],
  getOtpCustomToken: [
    ANYBODY_ON_HOST,
    async ({ asOwner }) => ({ code: (await asOwner('createOtpCode')).result.code }),
  ],
  getAccount: [WITH_GRANT, none],
  updateProfile: [HOST_SESSION, () => ({ name: 'Sample' })],
  updatePhoto: ['401 403 403 200 403 403 403 403', oneFile],
  exportAccount: [HOST_SESSION, none],
  deleteAccount: [HOST_SESSION, none],
  getClaims: [HOST_SESSION, none],
  applyForCreator: [ACCOUNT, none],
  setIsOwner: [ACCOUNT, none],

  sendEmailCode: [ANYBODY_ON_HOST, () => ({ email: newEmail() })],
  sendSmsCode: [ANYBODY_ON_HOST, () => ({ phone: newPhone() })],
  verifyEmailCode: [
    ANYBODY_ON_HOST,
    () => answerTo(server.call, 'sendEmailCode', { email: newEmail() }),
  ],
  verifySmsCode: [
    ANYBODY_ON_HOST,
    () => answerTo(server.call, 'sendSmsCode', { phone: newPhone() }),
  ],
  sendContactCode: [GUESTS, () => ({ email: newEmail() })],
  confirmContact: [
    GUESTS,
    ({ asCaller }) => answerTo(asCaller, 'sendContactCode', { email: newEmail() }),
  ],
  sendChangeCode: [ACCOUNT, () => ({ email: newEmail() })],
  confirmChange: [
    ACCOUNT,
    ({ asCaller }) => answerTo(asCaller, 'sendChangeCode', { email: newEmail() }),
  ],

  getPermissions: [ANY_SESSION, () => ({ requester: SHOP })],
  setPermissions: [ACCOUNT, () => ({ requester: SHOP, permissionId: 'profile', granted: true })],
  listGrants: [ACCOUNT, none],
  createGrantToken: [
    ACCOUNT,
    async ({ asCaller }) => {
      await asCaller('setPermissions', { requester: SHOP, permissionId: 'chat', granted: true });
      return { requester: SHOP };
    },
  ],

  getConfig: [ANYBODY, none],
  getMedia: [FILE_OWNER, oneFile],
  transcode: [FILE_OWNER, oneFile],

  getStory: [ANYBODY, oneStory],
  listStories: [WITH_GRANT, none],
  saveStory: [STORY_OWNER, oneStory],
  previewStory: [STORY_OWNER, oneStory],
  getOwnStory: [STORY_OWNER, oneStory],
  publishStory: [STORY_OWNER, oneStory],
  unpublishStory: [STORY_OWNER, oneStory],
  setStoryDisabled: [
    STORY_OWNER,
    async (world) => ({ ...(await oneStory(world)), disabled: true }),
  ],
  deleteStory: [STORY_OWNER, oneStory],
};

/** For each live query: the status, or where it opens, how many of the owner's documents it shows. */
const LIVE = {
  myStories: ['401 0 0 1 0 1 403 0', async (world) => (await world.story()) && { limit: 10 }],
  myUpload: ['401 0 0 1 0 1 403 0', oneFile],
};

const RESUME_OWNER = '401 404 404 200 404 200 403 404';
const UPLOADS = {
  'a whole file': [FILE_OWNER, ({ caller, newPath }) => sendWhole(caller, newPath())],
  'a resumable start': [FILE_OWNER, ({ caller, newPath }) => startUpload(caller, newPath())],
  'a chunk': [RESUME_OWNER, (world) => resume(world, 'upload, finalize')],
  'a query': [RESUME_OWNER, (world) => resume(world, 'query')],
  'a cancel': [RESUME_OWNER, (world) => resume(world, 'cancel')],
  "a file's metadata": [
    FILE_OWNER,
    async ({ caller, file }) =>
      request(caller, `/v0/b/any/o/${encodeURIComponent(await file())}`, { method: 'GET' }),
  ],
};

let picture: Buffer;
beforeAll(async () => {
  picture = await bytesOf(await makePicture(plainPicture(8, 8).png()));
});

function request(caller, url: string, { headers = {}, ...init } = {}) {
  const authorization = caller.idToken && { authorization: `Bearer ${caller.idToken}` };
  return fetch(new URL(url, server.url), {
    method: 'POST',
    ...init,
    headers: { ...authorization, ...caller.headers, ...headers },
  });
}

function sendWhole(caller, path: string) {
  const body = new Blob(['--b\r\n\r\n{}\r\n--b\r\n\r\n', picture, '\r\n--b--']);
  return request(caller, `/v0/b/any/o?name=${path}`, {
    headers: { 'content-type': 'multipart/related; boundary=b' },
    body,
  });
}

function startUpload(caller, path: string) {
  const headers = {
    'x-goog-upload-protocol': 'resumable',
    'x-goog-upload-header-content-length': picture.length,
  };
  return request(caller, `/v0/b/any/o?name=${path}`, { headers });
}

async function resume({ caller, maker, newPath }, command: string) {
  const url = (await startUpload(maker, newPath())).headers.get('x-goog-upload-url');
  return request(caller, url, {
    headers: { 'x-goog-upload-command': command, 'x-goog-upload-offset': 0 },
    body: picture,
  });
}

/** A new owner for every cell, with things made through the shop, so that no call spoils another. */
async function across(attempt: (world) => Promise<number>) {
  const outcomes = [];
  for (const makeCaller of Object.values(CALLERS)) {
    const owner = await accounts.signIn();
    // First, because a session holds what had been granted when it began.
    const chatOnly = await accounts.partnerSession(owner, SHOP, ['chat']);
    const maker = await accounts.partnerSession(owner, SHOP, ['stories']);
    const as =
      ({ idToken, headers }) =>
      (operation, data) =>
        server.call(operation, data, { token: idToken, headers });
    const newPath = () => `story/${owner.userId}/${generateId()}.png`;

    async function file() {
      const path = newPath();
      await sendWhole(maker, path);
      await expect
        .poll(async () => (await as(maker)('getMedia', { path })).result.state)
        .toBe('ready');
      return path;
    }
    async function story() {
      const { result } = await as(maker)('saveStory', { posterPath: await file() });
      await as(maker)('publishStory', { storyId: result.id });
      return result.id;
    }

    const caller = await makeCaller(owner, chatOnly);
    outcomes.push(
      await attempt({
        caller,
        maker,
        newPath,
        file,
        story,
        asCaller: as(caller),
        asOwner: as(owner),
      }),
    );
  }
  return outcomes.join(' ');
}

test('every operation and live query has a row', () => {
  expect(Object.keys(OPERATIONS).sort()).toEqual(Object.keys(contract).sort());
  expect(Object.keys(LIVE).sort()).toEqual(Object.keys(LIVE_QUERIES).sort());
});

describe(`as ${Object.keys(CALLERS).join(', ')}`, () => {
  test.each(Object.entries(OPERATIONS))('%s', async (name, [expected, inputFor]) => {
    expect(
      await across(async (world) => (await world.asCaller(name, await inputFor(world))).status),
    ).toBe(expected);
  });

  test.each(Object.entries(LIVE))('watching %s', async (name, [expected, inputFor]) => {
    const outcomes = await across(async (world) => {
      const body = JSON.stringify({ queries: [{ name, input: await inputFor(world) }] });
      const response = await request(world.caller, '/live', {
        headers: { 'content-type': 'application/json' },
        body,
      });
      return response.ok ? (await firstEvent(response)).items.length : response.status;
    });
    expect(outcomes).toBe(expected);
  });

  test.each(Object.entries(UPLOADS))('uploading: %s', async (_path, [expected, send]) => {
    expect(await across(async (world) => (await send(world)).status)).toBe(expected);
  });
});

async function firstEvent(response: Response) {
  let text = '';
  for await (const piece of response.body.pipeThrough(new TextDecoderStream())) {
    text += piece;
    const data = /^data: (.*)\n\n/m.exec(text)?.[1];
    if (data) return JSON.parse(data);
  }
  throw new Error('The stream ended without an event.');
}
