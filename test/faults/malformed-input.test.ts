import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { z } from 'zod';
import { contract } from '../../sdk/contract/index.ts';
import { StorylensError } from '../../sdk/model/errors/error.ts';
import { HTTP_STATUS } from '../../sdk/model/errors/error-status.ts';
import { callOperation } from '../../server/operations/call-operation.ts';
import { brandWorldsOn } from '../api/access/brand-world.ts';
import { BRANDS_ONLY } from '../api/access/outcomes.ts';
import { LIVE, OPERATIONS } from '../api/access/rows.ts';
import { PICTURE, worldsOn } from '../api/access/world.ts';
import { serverForTests } from '../support/test-server.ts';
import { damaged, oddValue, spoilt } from './odd-values.ts';

const server = serverForTests({ demo: {}, env: { STORYLENS_RATE_LIMITS: 'off' } });
const { as, callers, newWorld, request, startUpload } = worldsOn(server);
const brandWorld = brandWorldsOn(server);

const RUNS_FOR_A_FIELD = Number(process.env.PROPERTY_RUNS ?? 6);

/** These count a wrong code against whoever sent it. */
const WRITES_ITS_REFUSALS = ['verifyEmailCode', 'verifySmsCode', 'confirmContact', 'confirmChange'];

/** A world, with the caller who gets furthest in this row of the access table. */
async function worldFor(outcomes: string) {
  if (outcomes === BRANDS_ONLY) {
    const world = await brandWorld({ isOwn: true });
    return { ...world, caller: { ...world.owner, brand: world.owner.userId } };
  }
  const admitted = Object.keys(callers).filter(
    (_, column) => outcomes.split(' ')[column] === '200',
  );
  const name = admitted.length === 0 || admitted.includes('owner') ? 'owner' : admitted[0];
  const world = await newWorld();
  const caller = await callers[name](world.owner);
  return { ...world, caller, asCaller: as(caller) };
}

/** Calls without HTTP between, to see whether this very call committed anything. */
async function attempt(name: string, data: unknown, { idToken: token, brand }) {
  const { services } = server.running;
  let hasWritten = false;
  async function transact(body) {
    let writes = 0;
    const result = await services.documents.transact((transaction) => {
      writes = 0;
      return body(spying(transaction, { set: () => writes++, delete: () => writes++ }));
    });
    hasWritten ||= writes > 0;
    return result;
  }
  const documents = new Proxy(spying(services.documents, {}), {
    get: (store, key) => (key === 'transact' ? transact : store[key]),
  });
  const context = { ...services, documents, token, brand, address: 'test', host: server.url };
  const error = await callOperation(name, data, context).then(
    () => undefined,
    (thrown) => thrown,
  );
  return { error, hasWritten };
}

function spying(target: object, spies: object) {
  return new Proxy(target, {
    get(_, key) {
      if (typeof target[key] !== 'function') return target[key];
      return (...args) => {
        spies[key]?.();
        return target[key](...args);
      };
    },
  });
}

test.each(Object.entries(OPERATIONS))(
  '%s either works or is refused in plain words, having written nothing',
  async (name, [outcomes, inputFor]) => {
    const world = await worldFor(outcomes);
    const schema = z.toJSONSchema(contract[name].input, { io: 'input', unrepresentable: 'any' });
    const fields = Object.keys(schema.properties ?? {});
    const property = fc.asyncProperty(spoilt(await inputFor(world), fields), async (data) => {
      const { error, hasWritten } = await attempt(name, data, world.caller);
      if (!error) return;
      if (!(error instanceof StorylensError)) throw error;
      expect(HTTP_STATUS[error.code]).toBeLessThan(500);
      if (!WRITES_ITS_REFUSALS.includes(name)) expect(hasWritten, error.message).toBe(false);
    });
    await fc.assert(property, { numRuns: RUNS_FOR_A_FIELD * (fields.length + 1) });
  },
);

describe('no 500 comes of a malformed', () => {
  async function expectNoFault(send: Promise<Response>) {
    const response = await send;
    await response.body?.cancel();
    expect(response.status).toBeLessThan(500);
  }
  const holds = (inputs, send, fields = 4) =>
    fc.assert(
      fc.asyncProperty(inputs, (input) => expectNoFault(send(input))),
      { numRuns: RUNS_FOR_A_FIELD * fields },
    );
  const json = { 'content-type': 'application/json' };

  test('live query', async () => {
    const world = await worldFor('');
    const queries = await Promise.all(
      Object.entries(LIVE).map(async ([name, [, inputFor]]) =>
        spoilt({ queries: [{ name, input: await inputFor(world) }] }),
      ),
    );
    const send = (body) =>
      request(world.caller, '/live', { headers: json, body: JSON.stringify(body) });
    await holds(fc.oneof(...queries), send, queries.length);
  });

  test('whole upload', async () => {
    const { caller, newPath } = await worldFor('');
    const head =
      '--b\r\nContent-Type: application/json\r\n\r\n{"contentType":"image/png"}\r\n--b\r\n\r\n';
    const good = Buffer.concat([Buffer.from(head), PICTURE, Buffer.from('\r\n--b--')]);
    const headers = { 'content-type': 'multipart/related; boundary=b' };
    await holds(damaged(good), (body) =>
      request(caller, `/v0/b/any/o?name=${newPath()}`, { headers, body }),
    );
  });

  test('resumable upload', async () => {
    const { caller, newPath } = await worldFor('');
    const headerValue = oddValue.map((value) =>
      `${JSON.stringify(value)}`.replace(/[^ -~]|"/g, ''),
    );
    const commands = fc.constantFrom('upload', 'upload, finalize', 'finalize', 'query', 'start');
    const steps = fc.record({
      'x-goog-upload-command': fc.oneof(commands, commands, headerValue),
      'x-goog-upload-offset': fc.oneof(fc.nat(PICTURE.length), headerValue),
      'x-goog-upload-header-content-length': headerValue,
    });
    await holds(fc.tuple(steps, damaged(PICTURE)), async ([headers, body]) => {
      const protocol = { ...headers, 'x-goog-upload-protocol': 'resumable' };
      await expectNoFault(request(caller, `/v0/b/any/o?name=${newPath()}`, { headers: protocol }));
      const session = (await startUpload(caller, newPath())).headers.get('x-goog-upload-url');
      return request(caller, session, { headers, body });
    });
  });

  test('address', async () => {
    const starts = fc.constantFrom(
      ...[
        '/',
        '/c/',
        '/covers/',
        '/openings/',
        '/media/',
        '/embed/',
        '/frame/story/',
        '/stories/world/',
      ],
      ...['/promotions/item/', '/oembed?url=', '/api/getStory?storyId=', '/v0/b/any/o/'],
    );
    const address = fc.tuple(starts, oddValue, fc.boolean()).map(([start, value, isEncoded]) => {
      const text = `${value?.toString === Object.prototype.toString ? '' : JSON.stringify(value)}`;
      return start + (isEncoded ? encodeURIComponent(text.slice(1, -1).toWellFormed()) : text);
    });
    await holds(address, (path) => fetch(server.url + path), 12);
  });

  test.each(['[', '{"a":'])('body that nests %s a hundred thousand deep', async (opening) => {
    const { caller } = await worldFor('');
    const nested = `${opening.repeat(100_000)}1${(opening === '[' ? ']' : '}').repeat(100_000)}`;
    for (const [path, body] of [
      ['/api/sendFeedback', `{"data":{"feedback":${nested}}}`],
      ['/api/saveStory', `{"data":{"props":${nested}}}`],
      ['/live', `{"queries":[{"name":"myStories","input":${nested}}]}`],
    ]) {
      expect((await request(caller, path, { headers: json, body })).status, path).toBe(400);
    }
  });
});
