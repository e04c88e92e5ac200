import { beforeAll, describe, expect, test } from 'vitest';
import { contract } from '../../sdk/contract/index.ts';
import { generateId } from '../../sdk/model/ids.ts';
import { LIVE_QUERIES } from '../../sdk/model/live-queries.ts';
import { changeClaims } from '../../server/accounts/claims.ts';
import { openSession } from '../../server/accounts/sessions.ts';
import { setLogin } from '../../server/accounts/users.ts';
import { accountsOn, newEmail } from '../support/accounts.ts';
import { bytesOf, makePicture, plainPicture } from '../support/media-fixtures.ts';
import { serverForTests } from '../support/test-server.ts';
import * as accountRows from './access/account-rows.ts';
import * as chatRows from './access/chat-rows.ts';
import * as lensRows from './access/lens-rows.ts';
import { FILE_OWNER, SHOP } from './access/outcomes.ts';
import * as promotionRows from './access/promotion-rows.ts';
import * as storyRows from './access/story-rows.ts';

const server = serverForTests({ demo: {}, env: { STORYLENS_RATE_LIMITS: 'off' } });
const accounts = accountsOn(server);
const FROM_SHOP = { origin: SHOP };

/**
 * The columns. `granted` and `ungranted` are the owner's sessions on the shop's page, with and
 * without `stories`, `chat` and `profile`. They send no Origin, as a token taken from that page would not.
 */
const CALLERS = {
  nobody: async () => ({}),
  guest: () => server.newGuest(),
  other: newAccount,
  owner: async (owner) => owner,
  shopGuest: async () => ({
    ...(await server.newGuest({ headers: FROM_SHOP })),
    headers: FROM_SHOP,
  }),
  granted: (owner) => accounts.partnerSession(owner, SHOP, ['stories', 'chat', 'profile']),
  ungranted: async (_owner, ungranted) => ungranted,
  async manager() {
    const manager = await newAccount();
    await changeClaims(server.running.services.documents, manager.userId, () => ({
      manager: true,
    }));
    return manager;
  },
};

const SUBJECTS = [accountRows, chatRows, lensRows, promotionRows, storyRows];

/** For each operation: who gets which status, and a good input. The things named are the owner's. */
const OPERATIONS = Object.assign({}, ...SUBJECTS.map((rows) => rows.operations));

/** For each live query: the status, or where it opens, 1 if it shows the owner's documents and 0 if none. */
const LIVE = Object.assign({}, ...SUBJECTS.map((rows) => rows.live));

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

/** An account, made without the codes that other tests cover. */
async function newAccount() {
  const { documents, tokens } = server.running.services;
  const [userId, email] = [generateId(), newEmail()];
  const { session, refreshToken } = await documents.transact(async (transaction) => {
    const user = { id: userId, isAnonymous: false, emailVerified: true };
    setLogin(transaction, user, { channel: 'email', address: email });
    return openSession(transaction, { userId });
  });
  return { userId, email, refreshToken, idToken: await tokens.issue(session.id) };
}

const as =
  ({ idToken, headers }) =>
  (operation, data) =>
    server.call(operation, data, { token: idToken, headers });

/** A new owner, with a file and a story that are made through the shop when first asked for. */
async function newWorld() {
  const owner = await newAccount();
  // First, because a session holds what had been granted when it began.
  const ungranted = await accounts.partnerSession(owner, SHOP, ['webnotif']);
  const maker = await accounts.partnerSession(owner, SHOP, ['stories', 'chat']);
  const newPath = () => `story/${owner.userId}/${generateId()}.png`;
  const made = {};

  async function makeFile() {
    const path = newPath();
    await sendWhole(maker, path);
    const state = async () => (await as(maker)('getMedia', { path })).result.state;
    await expect.poll(state, { interval: 10 }).toBe('ready');
    return path;
  }
  async function makeStory(content) {
    const { result } = await as(maker)('saveStory', { posterPath: await file(), ...content });
    await as(maker)('publishStory', { storyId: result.id });
    return result.id;
  }
  function file() {
    made.file ??= makeFile();
    return made.file;
  }
  function story(content = {}) {
    made.story ??= makeStory(content);
    return made.story;
  }

  return {
    server,
    accounts,
    owner,
    ungranted,
    maker,
    newPath,
    file,
    story,
    as,
    asOwner: as(owner),
  };
}

/** These may use up or change what they are let at, so each has a world of its own. The rest share one. */
const INSIDERS = ['owner', 'granted'];

async function across(attempt: (world) => Promise<number>) {
  const shared = await newWorld();
  const outcomes = [];
  for (const [name, makeCaller] of Object.entries(CALLERS)) {
    const world = INSIDERS.includes(name) ? await newWorld() : shared;
    const caller = await makeCaller(world.owner, world.ungranted);
    outcomes.push(await attempt({ ...world, caller, asCaller: as(caller) }));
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
      // However many the shared world has gathered by now.
      return response.ok ? Math.sign((await firstEvent(response)).items.length) : response.status;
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
