import { randomBytes } from 'node:crypto';
import { afterEach, beforeAll, describe, expect, test, vi } from 'vitest';
import { type Client, createClient } from '../../sdk/index.ts';
import { API_KEY_LIMITS } from '../../sdk/model/api-keys/api-key.ts';
import { MEDIA } from '../../sdk/model/documents/collections.ts';
import { generateId } from '../../sdk/model/documents/ids.ts';
import { standingOf } from '../../sdk/model/stories/story-standing.ts';
import { HOUR_MS } from '../../sdk/model/time/durations.ts';
import { USERS } from '../../server/accounts/collections.ts';
import { API_KEYS } from '../../server/api-keys/key-records.ts';
import { idFor } from '../../server/secrets.ts';
import { newKey } from '../support/api-keys.ts';
import { actingFor, brandsOn } from '../support/brands.ts';
import { makePicture, plainPicture } from '../support/media-fixtures.ts';
import { publishStory } from '../support/stories.ts';
import { serverForTests } from '../support/test-server.ts';

const server = serverForTests({ demo: {}, env: { STORYLENS_RATE_LIMITS: 'off' } });
const { newBrand, newPerson } = brandsOn(server);
const documents = () => server.running.services.documents;
const because = (id: string) => ({ reason: { id } });

let brand: Awaited<ReturnType<typeof newBrand>>;
let founder: Awaited<ReturnType<typeof newPerson>>;
let editor: Client;

beforeAll(async () => {
  founder = await newPerson({ manager: true });
  brand = await newBrand(founder);
  editor = (await newKey(brand.admin, 'editor')).client;
});
afterEach(() => vi.restoreAllMocks());

function change(collection, id: string, fields: object) {
  return documents().transact(async (transaction) =>
    transaction.set(collection, { ...(await transaction.get(collection, id)), ...fields }),
  );
}

describe('a key', () => {
  test('is shown once, stored hashed, and listed with its maker', async () => {
    const saveId = generateId();
    const { key, ...made } = await brand.admin.apiKeys.create({
      name: 'Till',
      role: 'agent',
      saveId,
    });
    expect(key).toMatch(/^sl_key_[0-9a-f]{64}$/);
    expect(made).toMatchObject({ role: 'agent', maker: founder.email, ending: key.slice(-4) });
    expect((await brand.admin.apiKeys.list()).items[0]).toEqual(made);

    const stored = JSON.stringify(await documents().get(API_KEYS, made.id));
    expect(stored).not.toContain(key.slice(7, 30));
    expect(stored).not.toContain(saveId);
  });

  test('comes again after a lost reply, but not once it is used, old or revoked', async () => {
    const { apiKeys } = brand.admin;
    const endings = [
      ({ key }) => server.call('getOwner', {}, { token: key }),
      ({ id }) => change(API_KEYS, id, { time: Date.now() - HOUR_MS - 1 }),
      ({ id }) => apiKeys.revoke(id),
    ];
    for (const end of endings) {
      const form = { name: 'Till', role: 'agent', saveId: generateId() };
      const first = await apiKeys.create(form);
      expect(await apiKeys.create(form)).toEqual(first);
      await end(first);
      await expect(apiKeys.create(form)).rejects.toMatchObject(because('error.apiKey.shownOnce'));
    }
  });

  test('is refused to an owner who has as many as they may', async () => {
    const { id: userId, admin } = await newBrand(founder);
    await documents().transact(async (transaction) => {
      for (let time = 1; time < API_KEY_LIMITS.perOwner; time++) {
        transaction.set(API_KEYS, { id: generateId(), userId, time });
      }
    });
    await newKey(admin);
    await expect(newKey(admin)).rejects.toMatchObject(because('error.apiKey.tooMany'));
  });

  test('has its use noted once an hour, and not on every call', async () => {
    const { id, client } = await newKey(brand.admin);
    const lastUse = async () =>
      (await brand.admin.apiKeys.list()).items.find((key) => key.id === id).lastUsedAt;
    expect(await lastUse()).toBeUndefined();

    await client.owner.get();
    const first = await lastUse();
    expect(first).toBeGreaterThan(Date.now() - HOUR_MS);
    await client.owner.get();
    expect(await lastUse()).toBe(first);

    await change(API_KEYS, id, { lastUsedAt: first - HOUR_MS });
    await client.owner.get();
    expect(await lastUse()).toBeGreaterThan(first);
  });

  test('is told why it is refused', async () => {
    const { id, key, client } = await newKey(brand.admin, 'viewer');
    const reasonFor = async (token: string, headers = {}) =>
      (await server.call('listStories', {}, { token, headers })).error?.details.reason.id;

    expect(await reasonFor(key, actingFor(brand.id))).toBeUndefined();
    expect(await reasonFor(key, actingFor(generateId()))).toBe('error.apiKey.otherOwner');
    expect(await reasonFor(key.slice(0, -1))).toBe('error.apiKey.unknown');
    for (const origin of ['https://shop.example', server.url]) {
      expect(await reasonFor(key, { origin })).toBe('error.apiKey.fromBrowser');
    }
    expect(await reasonFor(key, { 'sec-fetch-site': 'none' })).toBe('error.apiKey.fromBrowser');
    await expect(client.stories.save({ name: 'No' })).rejects.toThrow('has the role "viewer"');
    await expect(client.apiKeys.list()).rejects.toMatchObject(because('error.apiKey.needsPerson'));

    await brand.admin.apiKeys.revoke(id);
    await brand.admin.apiKeys.revoke(id);
    await expect(client.stories.list()).rejects.toThrow('This API key has been revoked.');
  });

  test.each([undefined, '', 'sl_key_12…9f2c', generateId()])(
    'given as %j stops the client from being made',
    (apiKey) => expect(() => createClient({ host: server.url, apiKey })).toThrow('sl_key_'),
  );

  test('publishes, uploads in chunks and exports, with no session', async () => {
    const story = await publishStory(editor);
    expect(story.userId).toBe(brand.id);
    expect((await server.newClient().stories.get(story.id)).name).toBe(story.name);

    const large = await editor.media.upload(new File([randomBytes(600_000)], 'clip.mp4'));
    expect((await large.done).size).toBe('600000');

    const { id, client } = await newKey(brand.admin, 'editor');
    const { id: promotionId } = await client.promotions.save({ name: 'Autumn' });
    const { url } = await client.call('exportEntries', { promotionId });
    expect((await fetch(url)).status).toBe(200);
    await brand.admin.apiKeys.revoke(id);
    expect((await fetch(url)).status).toBe(404);
  });

  test("is named in its brand's log, also once it is revoked", async () => {
    const { id, client } = await newKey(brand.admin, 'editor', 'Nightly');
    await client.stories.save({ name: 'Menu' });
    await brand.admin.apiKeys.revoke(id);
    expect((await brand.admin.call('listBrandLog', { limit: 3 })).items).toMatchObject([
      { act: 'key.revoked', by: { name: founder.email }, subject: { id, name: 'Nightly' } },
      { act: 'story.edited', by: { kind: 'program', name: 'Nightly' } },
      { act: 'key.created', subject: { id, name: 'Nightly' }, role: 'editor' },
    ]);
  });

  test('has no live queries, and says so', async () => {
    const $stories = editor.live('myStories', {});
    const stop = $stories.listen(() => undefined);
    await expect.poll(() => $stories.get().error?.reason.id).toBe('error.apiKey.needsPerson');
    stop();
  });

  test("of an account reaches nothing that is the person's", async () => {
    const { client } = await newKey(founder);
    const { actions } = await client.owner.get();
    expect(actions).toContain('editStories');
    expect(actions).not.toContain('answerChats');
    await expect(client.call('listChats', {})).rejects.toMatchObject(
      because('error.apiKey.needsPerson'),
    );
    expect((await client.roles.getClaims()).manager).toBe(false);

    const { id: promotionId } = await client.promotions.save({ name: 'Autumn' });
    const prize = await client.prizes.save(promotionId, { name: 'Mug', stock: 1, draw: 'at-end' });
    const entry = {
      promotionId,
      entryId: generateId(),
      prizeId: prize.id,
      name: 'Ana',
      won: true,
    };
    const replies = [
      await client.call('setEmbedOrigins', { origins: [] }),
      await client.call('rehearseEntry', entry),
    ];
    expect(JSON.stringify(replies)).not.toContain(founder.email);
  });

  test('outlives its maker, who is listed with it, but not its owner', async () => {
    const { id: brandId, admin, join } = await newBrand(founder);
    const colleague = await join('admin');
    const { id, client } = await newKey(colleague);
    const { made } = await admin.members.remove(colleague.userId);
    expect(made).toEqual([{ kind: 'apiKey', id, name: 'Import' }]);
    await client.stories.list();

    await change(USERS, brandId, { suspended: true });
    await expect(client.stories.list()).rejects.toMatchObject(because('error.brand.suspended'));
    await admin.owner.deleteBrand();
    await expect(client.stories.list()).rejects.toMatchObject(because('error.apiKey.unknown'));
    expect(await documents().get(API_KEYS, id)).toBeUndefined();
  });
});

describe('an import', () => {
  const newPoster = () =>
    makePicture(plainPicture(40, 60, `#${generateId().slice(0, 6)}`).png(), 'poster.png');

  async function uploadAt(path: string) {
    const { generation, status, outputKeys } = await documents().get(MEDIA, idFor(path));
    return { generation, status, outputKeys };
  }

  async function run(externalId: string, poster: File, name = 'Market day') {
    const path = await editor.media.uploadOnce(poster);
    await editor.media.process(path);
    const { id } = await editor.stories.save({
      externalId,
      name,
      description: '',
      posterPath: path,
      props: [{ path, stickers: [{ kind: 'text', text: 'Hello' }] }, { colour: '#0b6b4f' }],
      touchpoints: [{ kind: 'message', label: 'Ask' }],
    });
    return editor.stories.publish(id);
  }

  test('changes nothing when it runs again', async () => {
    const [externalId, poster] = [generateId(), await newPoster()];
    const first = await run(externalId, poster);
    const upload = await uploadAt(first.poster.path);
    const log = await brand.admin.call('listBrandLog', {});

    const requests = vi.spyOn(globalThis, 'fetch');
    const again = await run(externalId, poster);
    expect(again).toMatchObject({ id: first.id, revision: 1, time: first.time, externalId });
    expect(standingOf(again)).toBe('published');
    expect(requests.mock.calls.filter(([url]) => `${url}`.includes('/v0/b/'))).toEqual([]);
    expect(await uploadAt(first.poster.path)).toEqual(upload);
    expect(await brand.admin.call('listBrandLog', {}), 'no event').toEqual(log);

    const renamed = await run(externalId, poster, 'Fair day');
    expect(renamed).toMatchObject({ id: first.id, revision: 2, touchpoints: first.touchpoints });
    expect(await run(externalId, await newPoster(), 'Fair day')).toMatchObject({ revision: 3 });
  });

  test('makes one story and keeps one upload when it runs twice at once', async () => {
    const [externalId, poster] = [generateId(), await newPoster()];
    const [one, other] = await Promise.all([run(externalId, poster), run(externalId, poster)]);
    expect(other).toMatchObject({ id: one.id, revision: 1, publishedRevision: 1 });

    // As from a run that looked for the file just before it arrived.
    const { path } = one.poster;
    const upload = await uploadAt(path);
    const token = await (await editor.backend.identity()).idToken();
    await (await editor.backend.uploads()).sendWhole(path, poster, { token });
    expect(await uploadAt(path)).toEqual(upload);
    expect(upload.outputKeys).toHaveLength(1);
  });

  test("keeps to its owner's stories, and to one for each external id", async () => {
    const externalId = generateId();
    const story = await editor.stories.save({ externalId, posterFromSlide: true });
    const theirs = await founder.stories.save({ externalId });
    expect(theirs.userId).toBe(founder.userId);

    const { id: storyId } = await editor.stories.save({ name: 'By hand' });
    await expect(editor.stories.save({ storyId, externalId })).rejects.toMatchObject({
      code: 'already-exists',
    });
    await editor.stories.delete(story.id);
    await editor.stories.save({ storyId, externalId });
    await editor.stories.save({ storyId, name: 'Edited' });
    expect(await editor.stories.save({ externalId })).toMatchObject({ id: storyId, revision: 3 });
  });
});
