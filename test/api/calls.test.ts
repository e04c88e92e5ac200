import { describe, expect, test, vi } from 'vitest';
import { createClient, StorylensError } from '../../sdk/index.ts';
import { DEFAULT_QUOTAS } from '../../sdk/model/stories/quotas.ts';
import { serverForTests } from '../support/test-server.ts';

const server = serverForTests();
const storyId = `${'a'.repeat(32)}.${'b'.repeat(32)}`;

describe('a malformed call gets a 400 that names the field', () => {
  test.each([
    ['getStory', {}, 'storyId'],
    ['getStory', { storyId: 7 }, 'storyId'],
    ['getStory', { storyId: '../../secrets/tokens' }, 'storyId'],
    ['getStory', [], 'data'],
    ['saveStory', { title: 'Misspelt' }, 'title'],
    ['saveStory', { name: 'x'.repeat(81) }, 'name'],
    ['saveStory', { props: [{ id: 'short', path: 'x' }] }, 'props.0.id'],
    ['listStories', { limit: 0 }, 'limit'],
    ['listStories', { cursor: 'made up' }, 'cursor'],
    ['getMedia', { path: 'https://elsewhere.example/a.mp4' }, 'path'],
  ])('%s %j', async (name, data, field) => {
    const { idToken } = await server.newGuest();
    expect(await server.call(name, data, { token: idToken })).toEqual({
      status: 400,
      error: {
        status: 'INVALID_ARGUMENT',
        message: expect.stringMatching(`^${field}: `),
        details: { field, reason: expect.objectContaining({ english: expect.anything() }) },
      },
    });
  });

  test.each([
    ['application/json', '{"data":'],
    ['application/json', ''],
    ['application/json', '{"storyId":"unwrapped"}'],
    ['application/json', JSON.stringify({ data: { storyId: 'x'.repeat(1_100_000) } })],
    ['text/plain', '{"data":{}}'],
  ])('as %s, case %#', async (type, body) => {
    const response = await fetch(`${server.url}/api/getStory`, {
      method: 'POST',
      headers: { 'content-type': type },
      body,
    });
    expect(response.status).toBe(400);
    expect((await response.json()).error.message).toMatch(/^data: /);
  });
});

test('input may be nested sixteen levels deep, and no deeper', async () => {
  const refusalAt = async (levels: number) => {
    const lists = JSON.parse('['.repeat(levels - 1) + ']'.repeat(levels - 1));
    return (await server.call('getStory', { storyId: lists })).error.message;
  };
  expect(await refusalAt(16)).toMatch(/^storyId: /);
  expect(await refusalAt(17)).toBe('data: Must not be nested more than 16 levels deep.');
});

test.each(['nothing', 'constructor', '__proto__'])(
  'there is no operation called %s',
  async (name) => {
    expect(await server.call(name)).toMatchObject({ status: 404, error: { status: 'NOT_FOUND' } });
  },
);

test("null counts as absent, as Firebase's client sends it", async () => {
  const { idToken } = await server.newGuest();
  expect((await server.call('listStories', null, { token: idToken })).result).toEqual({
    items: [],
  });
  expect((await server.call('listStories', { cursor: null }, { token: idToken })).status).toBe(200);
});

describe('the SDK', () => {
  test('throws its one error class, with a code', async () => {
    const error = await server
      .newClient()
      .stories.get(storyId)
      .catch((thrown) => thrown);
    expect(error).toBeInstanceOf(StorylensError);
    expect(error).toMatchObject({
      code: 'not-found',
      message: `Requested document does not exist. Id ${storyId}`,
    });
  });

  test('fetches the remote config once, and does not remember a failure', async () => {
    const client = server.newClient();
    await server.restart(() =>
      expect(client.config.get()).rejects.toMatchObject({ code: 'unavailable' }),
    );

    const fetchConfig = vi.spyOn(client.backend, 'fetchConfig');
    const configs = await Promise.all([
      client.config.get(),
      client.config.get(),
      client.config.refresh(),
    ]);
    expect(configs[0]).toEqual({
      environment: 'production',
      featuredStoryIds: [],
      channels: [],
      features: [],
      operator: {},
      quotas: DEFAULT_QUOTAS,
      authors: 'anyone',
      firebase: server.running.services.firebase,
    });
    expect(fetchConfig).toHaveBeenCalledOnce();
  });

  test('refuses a host that is not an address', () => {
    expect(() => createClient({ host: 'stories.example' })).toThrow(/^host: /);
  });
});
