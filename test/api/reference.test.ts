import { execFile } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { compileErrors, validate } from '@readme/openapi-parser';
import { beforeAll, describe, expect, test } from 'vitest';
import { writeDescription } from '../../scripts/reference/write-description.ts';
import { contract } from '../../sdk/contract/index.ts';
import { createClient } from '../../sdk/index.ts';
import { callSamples } from '../../sdk/model/reference/code-samples.ts';
import { JSON_TYPE, OPENAPI_PATH, type OpenApi } from '../../sdk/model/reference/openapi.ts';
import { UPLOADING } from '../../server/media/upload-limits.ts';
import { callersOf } from '../../server/reference/callers-of.ts';
import { readDescription } from '../../server/reference/contract-description.ts';
import { endpointOf } from '../../server/reference/endpoint.ts';
import { createOpenApi } from '../../server/reference/openapi.ts';
import { actingFor } from '../support/brands.ts';
import { checkerFor } from '../support/reply-check.ts';
import { serverForTests } from '../support/test-server.ts';
import { PICTURE, worldsOn } from './access/world.ts';

await writeDescription();
const server = serverForTests();
const NAMES = Object.keys(contract);

let document: OpenApi;
let check: ReturnType<typeof checkerFor>;
beforeAll(async () => {
  document = await server.newClient().reference.get();
  check = checkerFor(document);
});

const post = (name: string) => document.paths[`/api/${name}`].post;
const inputOf = (name: string) => post(name).requestBody.content[JSON_TYPE].schema.properties.data;
const sampleOf = (endpoint, language: string) =>
  endpoint['x-codeSamples'].find(({ label }) => label === language).source;

async function expectValid(openApi: OpenApi) {
  const outcome = await validate(structuredClone(openApi), { resolve: { external: false } });
  expect(outcome.valid, compileErrors(outcome)).toBe(true);
  expect(outcome.warnings).toEqual([]);
}

async function shell(script: string, env = {}) {
  const options = { cwd: server.folder, env: { PATH: process.env.PATH, ...env } };
  return (await promisify(execFile)('sh', ['-c', script], options)).stdout;
}

/** Runs a sample of TypeScript, and gives its `result`. */
function run(sample: string, create) {
  const statements = sample.replace(/^import .*/, '');
  return new Function('createClient', `return (async () => {${statements}; return result})()`)(
    create,
  );
}

describe('the OpenAPI document', () => {
  test('is accepted by an outside validator, and has every operation', async () => {
    await expectValid(document);
    expect(document.servers).toEqual([{ url: server.url }]);
    expect(NAMES.filter((name) => post(name)?.operationId !== name)).toEqual([]);
  });

  test('is open to other sites, compressed, and sent again only if it has changed', async () => {
    const { headers, body } = await fetch(server.url + OPENAPI_PATH);
    await body.cancel();
    expect(headers.get('access-control-allow-origin')).toBe('*');
    expect(headers.get('content-encoding')).toBe('gzip');
    const again = await fetch(server.url + OPENAPI_PATH, {
      headers: { 'if-none-match': headers.get('etag') },
    });
    expect(again.status).toBe(304);
  });

  test('gives each subject, operation and event a short title and a description', async () => {
    const { subjects, operations, events } = await readDescription();
    const isWhole = ({ summary, description }) =>
      /^[A-Z].{0,49}$/.test(summary) && description.endsWith('.');
    const lacking = [...subjects, ...Object.values({ ...operations, ...events })]
      .filter((prose) => !isWhole(prose))
      .map(({ summary }) => summary);
    expect(lacking, 'Write /** A short title. What it does. */ above each.').toEqual([]);
  });

  test('gives each field a sentence', async () => {
    const { operations, events, schemas } = await readDescription();
    const lacking = [];
    function visit(value, path: string) {
      if (typeof value !== 'object' || value === null) return;
      for (const [name, field] of Object.entries(value.properties ?? {})) {
        if (!/\.$/.test(field.description ?? '')) lacking.push(`${path} ${name}`);
      }
      for (const [key, part] of Object.entries(value)) visit(part, `${path}/${key}`);
    }
    visit({ operations, events, schemas }, '');
    expect(lacking, 'Write a doc comment above each.').toEqual([]);
  });

  test("has an input's limits from its schema, and its sentences from its comments", () => {
    expect(inputOf('listStories')).toMatchObject({
      additionalProperties: false,
      properties: { limit: { type: 'integer', minimum: 1, maximum: 200, default: 50 } },
    });
    expect(inputOf('sendFeedback').propertyNames).not.toHaveProperty('pattern');
    const buttons = inputOf('saveStory').properties.touchpoints.items.oneOf;
    const call = buttons.find(({ properties }) => properties.kind.const === 'call');
    expect(call.properties.phone.description).toBe('The number to call.');
    expect(call.required).toEqual(['id', 'label', 'kind', 'phone']);
  });

  test.each([
    ['getStory', { audience: 'anybody' }, []],
    ['addMyStory', { audience: 'visitor' }, [{ session: [] }, {}]],
    ['redeemGift', { audience: 'linkHolder', roles: ['admin', 'agent'] }, undefined],
    ['confirmContact', { audience: 'guest', partners: 'all' }, [{ session: [] }]],
    [
      'saveStory',
      { audience: 'session', partners: ['stories'], roles: ['admin', 'editor'] },
      undefined,
    ],
    [
      'inviteMember',
      { audience: 'account', roles: ['admin'], needsBrand: true },
      [{ session: [] }],
    ],
    ['saveCategory', { audience: 'manager', partners: 'none' }, [{ session: [] }]],
  ])('says who may call %s', (name, callers, security) => {
    const { parameters, 'x-callers': said } = post(name);
    expect(said).toMatchObject(callers);
    expect(post(name).security).toEqual(security ?? expect.arrayContaining([{ session: [] }]));
    expect(parameters.map(({ name }) => name)).toEqual(callers.roles ? ['Storylens-Brand'] : []);
  });

  test('lists the failures that follow from an operation, and those that it names', () => {
    const statusesOf = (name: string) => post(name)['x-failures'].map(({ status }) => status);
    expect(statusesOf('getConfig')).toEqual(['INVALID_ARGUMENT']);
    expect(statusesOf('publishStory')).toEqual([
      'INVALID_ARGUMENT',
      'FAILED_PRECONDITION',
      'UNAUTHENTICATED',
      'PERMISSION_DENIED',
      'NOT_FOUND',
      'ABORTED',
    ]);
    expect(Object.keys(post('publishStory').responses).join()).toBe(
      '200,400,401,403,404,409,default',
    );
  });

  test('offers an API key to an operation that takes one', async () => {
    const callers = callersOf(UPLOADING);
    const samples = callSamples('getMedia', {}, { host: server.url, callers });
    const request = { callers, samples, failures: [] };
    const endpoint = endpointOf(request, (await readDescription()).error);
    expect(endpoint.security).toEqual([{ session: [] }, { apiKey: [] }]);
    expect(sampleOf(endpoint, 'curl')).toContain('Bearer $API_KEY');
    expect(sampleOf(endpoint, 'TypeScript')).toContain("from 'storylens-client'");
    expect(sampleOf(endpoint, 'TypeScript')).toMatch(/apiKey: 'API_KEY'\n}\);\n\nconst result/);
  });

  test('describes an event as a webhook, and stays valid', async () => {
    const description = await readDescription();
    const data = description.operations.getGift.result;
    const events = { 'gift.given': { summary: 'A gift', description: 'It was given.', data } };
    const withEvent = JSON.parse(
      JSON.stringify(createOpenApi({ ...description, events }, server.url)),
    );
    await expectValid(withEvent);
    const { example } = withEvent.webhooks['gift.given'].post.requestBody.content[JSON_TYPE];
    expect(example).toMatchObject({ type: 'gift.given', data: data.sample });
    expect(withEvent.tags.at(-1).name).toBe('Webhook events');
  });
});

describe('the samples', () => {
  test('have inputs that the server takes, and inputs and results that fit their schemas', () => {
    for (const name of NAMES) {
      const { requestBody, responses } = post(name);
      const sent = requestBody.content[JSON_TYPE].example;
      const { error } = contract[name].input.safeParse(sent.data);
      expect.soft(error?.message, `${name} needs an @example`).toBeUndefined();

      const faultsIn = (keys: string[], value: unknown) =>
        check(['paths', `/api/${name}`, 'post', ...keys, 'content', JSON_TYPE, 'schema'], value);
      expect.soft(faultsIn(['requestBody'], sent), name).toEqual([]);
      const answered = responses[200].content[JSON_TYPE].example;
      expect.soft(faultsIn(['responses', '200'], answered), name).toEqual([]);
    }
  });

  test('send just that input to this host, from a shell and from TypeScript', async () => {
    const text = `It's "quoted": $HOME \\ \`id\`\n`;
    const awkward = callSamples(
      'odd',
      { text },
      { host: server.url, callers: { audience: 'anybody' } },
    );
    const endpoints = [...NAMES.map(post), { 'x-codeSamples': awkward }];
    const expected = [
      ...NAMES.map((name) => [name, post(name).requestBody.content[JSON_TYPE].example.data]),
      ['odd', { text }],
    ];

    const showCall = 'curl() { for last; do :; done; printf "%s\\0%s\\0\\0" "$1" "$last"; }';
    writeFileSync(
      join(server.folder, 'samples.sh'),
      [showCall, ...endpoints.map((endpoint) => sampleOf(endpoint, 'curl'))].join('\n'),
    );
    const calls = (await shell('. ./samples.sh')).split('\0\0').slice(0, -1);
    const fromShell = calls
      .map((call) => call.split('\0'))
      .map(([url, body]) => [url.replace(`${server.url}/api/`, ''), JSON.parse(body).data]);
    expect(fromShell).toEqual(expected);

    const recordingClient = ({ host }) => ({
      auth: { ensureUser() {}, signInWithToken() {} },
      call: (name, data) => host === server.url && [name, data],
    });
    const running = endpoints.map((one) => run(sampleOf(one, 'TypeScript'), recordingClient));
    expect(await Promise.all(running)).toEqual(expected);
  });

  test('work as they are copied, given a key and ids of your own', async () => {
    const { as, newAccount } = worldsOn(server);
    const founder = await newAccount();
    const { id: userId } = (await as(founder)('createBrand', { name: 'Larkmoor' })).result;
    const asAdmin = as({ ...founder, headers: actingFor(userId) });
    const { key } = (await asAdmin('createApiKey', { name: 'Samples', role: 'admin' })).result;
    const curl = async (endpoint) => {
      const script = sampleOf(endpoint, 'curl').replace(/(?<=story(\/|%2F))\w{32}/g, userId);
      return JSON.parse(await shell(script, { API_KEY: key }));
    };
    writeFileSync(join(server.folder, 'poster.jpg'), PICTURE);

    const uploaded = await curl(document.paths['/v0/b/{bucket}/o'].post);
    expect(uploaded).toMatchObject({
      name: `story/${userId}/poster.jpg`,
      size: `${PICTURE.length}`,
    });
    expect(await curl(document.paths['/v0/b/{bucket}/o/{path}'].get)).toEqual(uploaded);
    expect((await curl(post('savePlaylist'))).result.name).toBe('This week');
    const { error } = await curl(document.paths['/api/getStory'].get);
    expect(error.status).toBe('NOT_FOUND');

    const withKey = sampleOf(post('listChats'), 'TypeScript').replace('API_KEY', key);
    expect(await run(withKey, createClient)).toEqual({ items: [] });
    const asGuest = sampleOf(post('listGifts'), 'TypeScript');
    expect(await run(asGuest, createClient)).toMatchObject({ items: [] });
    for (const name of ['getStory', 'getPlaylist']) {
      const cached = run(sampleOf(document.paths[`/api/${name}`].get, 'TypeScript'), createClient);
      await expect(cached).rejects.toMatchObject({ code: 'not-found' });
    }
  });
});

test('the check of replies finds an extra field, a missing one and a wrong type, at any depth', () => {
  const { example } = post('listStories').responses[200].content[JSON_TYPE];
  const [story] = example.result.items;
  const keys = [
    'paths',
    '/api/listStories',
    'post',
    'responses',
    '200',
    'content',
    JSON_TYPE,
    'schema',
  ];
  const faultsWith = (changes: object) =>
    check(keys, JSON.parse(JSON.stringify({ result: { items: [{ ...story, ...changes }] } })));

  expect(faultsWith({})).toEqual([]);
  expect(faultsWith({ videoArea: { ...story.videoArea, seed: 1 } })).toEqual([
    '/result/items/0/videoArea must NOT have additional properties seed',
  ]);
  expect(faultsWith({ name: undefined })).toEqual([
    "/result/items/0 must have required property 'name'",
  ]);
  expect(faultsWith({ published: 1 })).toEqual(['/result/items/0/published must be boolean']);
});
