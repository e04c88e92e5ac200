import { describe, expect, test } from 'vitest';
import { writeDescription } from '../../scripts/reference/write-description.ts';
import { contract } from '../../sdk/contract/index.ts';
import { LIVE_ACTIONS } from '../../sdk/model/documents/live-actions.ts';
import { LIVE_QUERIES } from '../../sdk/model/documents/live-queries.ts';
import { OPERATIONS as IMPLEMENTED } from '../../server/operations/registry.ts';
import { peopleOn } from '../support/chats.ts';
import { customerTokensOf } from '../support/customers.ts';
import { hasCheckedResult } from '../support/reply-check.ts';
import { serverForTests } from '../support/test-server.ts';
import { BRAND_COLUMNS, brandWorldsOn, KEY_COLUMNS } from './access/brand-world.ts';
import { LIVE_FOR_CUSTOMERS, OPEN_TO_CUSTOMERS } from './access/customer-column.ts';
import { FILE_OWNER } from './access/outcomes.ts';
import { LIVE_BY_ROLE, OPERATIONS_BY_ROLE } from './access/role-columns.ts';
import { LIVE, OPERATIONS } from './access/rows.ts';
import { PICTURE, worldsOn } from './access/world.ts';

await writeDescription();
const server = serverForTests({ demo: {}, env: { STORYLENS_RATE_LIMITS: 'off' } });
const { as, callers, newWorld, request, sendWhole, startUpload } = worldsOn(server);
const people = peopleOn(server);
const brandWorld = brandWorldsOn(server);

/** For a person, and by role. */
const TO_A_FOLDER = [FILE_OWNER, '200 200 403 403 403 403'];
const TO_A_SESSION = ['401 404 404 200 404 200 403 404', '200 200 403 403 403 404'];
const UPLOADS = {
  'a whole file': [TO_A_FOLDER, ({ caller, newPath }) => sendWhole(caller, newPath())],
  'a resumable start': [TO_A_FOLDER, ({ caller, newPath }) => startUpload(caller, newPath())],
  'a chunk': [TO_A_SESSION, (world) => resume(world, 'upload, finalize')],
  'a query': [TO_A_SESSION, (world) => resume(world, 'query')],
  'a cancel': [TO_A_SESSION, (world) => resume(world, 'cancel')],
  "a file's metadata": [
    TO_A_FOLDER,
    async ({ caller, file }) =>
      request(caller, `/v0/b/any/o/${encodeURIComponent(await file())}`, { method: 'GET' }),
  ],
};

async function resume({ caller, maker, newPath }, command: string) {
  const url = (await startUpload(maker, newPath())).headers.get('x-goog-upload-url');
  return request(caller, url, {
    headers: { 'x-goog-upload-command': command, 'x-goog-upload-offset': 0 },
    body: PICTURE,
  });
}

/** These may use up or change what they are let at, so they come last. */
const INSIDERS = ['manager', 'granted', 'owner'];
const COLUMNS = Object.keys(callers);
const TURNS = [...COLUMNS.filter((name) => !INSIDERS.includes(name)), ...INSIDERS];

/** They have nothing to do with the owner, so one serves in row after row until a call changes them. */
const STRANGERS = ['guest', 'other', 'shopGuest', 'manager'];
const untouched = new Map();

const READING = /^(get|list|find|preview)[A-Z]/;

/** What these are let at cannot serve the next caller. A new world costs far more than any call. */
const USES_UP = /^(delete(?!BrandKit|Playlist)|enter|forfeit|redeem|setUserSuspended)/;

type Attempt = (world) => Promise<number>;

async function across(attempt: Attempt, { onlyReads = false, usesUp = false } = {}) {
  const outcomes = {};
  let world = null;
  for (const name of TURNS) {
    world ??= await newWorld();
    const caller = untouched.get(name) ?? (await callers[name](world.owner));
    untouched.delete(name);
    outcomes[name] = await attempt({ ...world, caller, asCaller: as(caller) });

    const hasWritten = outcomes[name] === 200 && !onlyReads;
    if (STRANGERS.includes(name) && !hasWritten) untouched.set(name, caller);
    if (INSIDERS.includes(name) && hasWritten && usesUp) world = null;
  }
  return COLUMNS.map((name) => outcomes[name]).join(' ');
}

const FOR_A_BRAND = [...BRAND_COLUMNS, ...KEY_COLUMNS];
const GIVING_ACCESS = ['manageMembers', 'manageBrand', 'editDeveloperSettings'];

/** A key does as an admin does, unless that takes a person. */
function withKeys(byRole: string, { takesPerson = false } = {}) {
  return `${byRole} ${takesPerson ? 403 : byRole.split(' ')[0]} 401`;
}

/** From the keys and the outsiders to the admin. */
async function acrossRoles(attempt: Attempt, { usesUp = false } = {}) {
  const outcomes = {};
  let world = null;
  for (const name of FOR_A_BRAND.toReversed()) {
    world ??= await brandWorld({ isOwn: usesUp });
    const caller = world.callers[name];
    outcomes[name] = await attempt({ ...world, caller, asCaller: as(caller) });
    if (outcomes[name] === 200 && usesUp && name !== 'otherAdmin') world = null;
  }
  return FOR_A_BRAND.map((name) => outcomes[name]).join(' ');
}

function calling(name: string): Attempt {
  const [, inputFor] = OPERATIONS[name];
  return async (world) => (await world.asCaller(name, await inputFor(world))).status;
}

function watching(name: string): Attempt {
  const [, inputFor] = LIVE[name];
  return async (world) => {
    const body = JSON.stringify({ queries: [{ name, input: await inputFor(world) }] });
    const response = await request(world.caller, '/live', {
      headers: { 'content-type': 'application/json' },
      body,
    });
    // However many the shared world has gathered by now.
    return response.ok ? Math.sign((await firstEvent(response)).items.length) : response.status;
  };
}

test('every operation and live query has a row', () => {
  expect(Object.keys(OPERATIONS).sort()).toEqual(Object.keys(contract).sort());
  expect(Object.keys(LIVE).sort()).toEqual(Object.keys(LIVE_QUERIES).sort());
});

test("every one that is an owner's has its place in role-columns.ts too", () => {
  const ofOwners = Object.values(IMPLEMENTED).filter(({ action }) => action);
  const unplaced = ofOwners.map(({ name }) => name).filter((name) => !OPERATIONS_BY_ROLE[name]);
  expect(unplaced).toEqual([]);
  expect(Object.keys(LIVE_BY_ROLE).sort()).toEqual(Object.keys(LIVE_ACTIONS).sort());
});

describe(`as ${COLUMNS.join(', ')}`, () => {
  test.each(Object.entries(OPERATIONS))('%s', async (name, [expected]) => {
    const effect = { onlyReads: READING.test(name), usesUp: USES_UP.test(name) };
    expect(await across(calling(name), effect)).toBe(expected);
  });

  test.each(Object.entries(LIVE))('watching %s', async (name, [expected]) => {
    expect(await across(watching(name))).toBe(expected);
  });

  test.each(Object.entries(UPLOADS))('uploading: %s', async (_path, [[expected], send]) => {
    expect(await across(async (world) => (await send(world)).status)).toBe(expected);
  });
});

describe(`for a brand, as ${FOR_A_BRAND.join(', ')}`, () => {
  test.each(Object.entries(OPERATIONS_BY_ROLE))('%s', async (name, expected) => {
    const takesPerson = name === 'moveToBrand' || GIVING_ACCESS.includes(IMPLEMENTED[name].action);
    const outcomes = await acrossRoles(calling(name), { usesUp: USES_UP.test(name) });
    expect(outcomes).toBe(withKeys(expected, { takesPerson }));
  });

  test.each(Object.entries(LIVE_BY_ROLE))('watching %s', async (name, expected) => {
    expect(await acrossRoles(watching(name))).toBe(withKeys(expected, { takesPerson: true }));
  });

  test.each(Object.entries(UPLOADS))('uploading: %s', async (_path, [[, expected], send]) => {
    expect(await acrossRoles(async (world) => (await send(world)).status)).toBe(withKeys(expected));
  });

  test("whatever is a person's own refuses both keys, before it looks at the input", async () => {
    const { key, revokedKey } = (await brandWorld()).callers;
    const personal = Object.values(IMPLEMENTED).filter(
      ({ access, action, withoutSession }) => access && !action && !withoutSession,
    );
    expect(personal.map(({ name }) => name)).toContain('exportAccount');
    for (const { name } of personal) {
      const replies = await Promise.all([as(key)(name, {}), as(revokedKey)(name, {})]);
      expect(replies.map(({ status }) => status).join(' '), name).toBe('403 401');
    }
  });
});

describe("as a shop's customer", () => {
  /** Those of `names` that do not answer that a customer may not. The session sends no Origin. */
  async function admitted(names: string[], attempt: (caller, name: string) => Promise<object>) {
    const customerToken = (await customerTokensOf(await people.account()))();
    const caller = await people.customer(customerToken, { origin: null });
    const found = [];
    for (const name of names) {
      const { error } = await attempt(caller, name);
      if (error?.details?.reason?.id !== 'error.customer.notAllowed') found.push(name);
    }
    return found.sort();
  }

  test('only what is named for them is open', async () => {
    const guarded = Object.values(IMPLEMENTED).filter(
      ({ name, access, withoutSession }) =>
        access && withoutSession !== 'visitor' && name !== 'signOut',
    );
    const inputFor = async ({ withoutSession }, name: string) =>
      // A link's operation reads its input first, to see whether there is a key.
      withoutSession ? OPERATIONS[name][1](await newWorld()) : {};
    const found = await admitted(
      [...guarded.map(({ name }) => name), 'signOut'],
      async (caller, name) => as(caller)(name, await inputFor(IMPLEMENTED[name], name)),
    );
    expect(found).toEqual(OPEN_TO_CUSTOMERS.toSorted());
  });

  test('and so it is with live queries', async () => {
    const found = await admitted(Object.keys(LIVE), async (caller, name) => {
      const response = await request(caller, '/live?once', {
        headers: { 'content-type': 'application/json' },
        body: JSON.stringify({ queries: [{ name, input: { wrong: true } }] }),
      });
      return response.json();
    });
    expect(found).toEqual(LIVE_FOR_CUSTOMERS.toSorted());
  });
});

test('by now, a result of every operation has been held to the reference', () => {
  // Its row ends in a refusal for everybody. `notifications.test.ts` gets its result.
  const names = Object.keys(contract).filter((name) => name !== 'enablePush');
  expect(names.filter((name) => !hasCheckedResult(name))).toEqual([]);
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
