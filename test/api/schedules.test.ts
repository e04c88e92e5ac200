import { afterEach, describe, expect, test, vi } from 'vitest';
import { generateId } from '../../sdk/model/documents/ids.ts';
import { MINUTE_MS } from '../../sdk/model/time/durations.ts';
import { accountsOn } from '../support/accounts.ts';
import { stopClockAt, travelTo } from '../support/clock.ts';
import { publishStory } from '../support/stories.ts';
import { serverForTests } from '../support/test-server.ts';

const server = serverForTests({ demo: {}, env: { STORYLENS_RATE_LIMITS: 'off' } });
const accounts = accountsOn(server);
const ENDED = { showUntil: 1 };
const SALE = 'https://shop.example/sale';

afterEach(() => vi.useRealTimers());

async function republish(owner, storyId: string, edit: object) {
  await owner.stories.save({ storyId, ...edit });
  return owner.stories.publish(storyId);
}

/** Another story with the same poster. */
async function publishBeside(owner, { poster }, edit: object) {
  return owner.stories.publish((await owner.stories.save({ posterPath: poster.path, ...edit })).id);
}

const get = (path: string) => fetch(server.url + path, { redirect: 'manual' });
const idsOf = ({ items }) => items.map(({ id }) => id);

test('a story is on the air from its start to its end and at no other moment, by every way in', async () => {
  const owner = await accounts.newClient({ creator: 'approved', manager: true });
  const { id: categoryId } = await owner.call('saveCategory', { name: generateId() });
  const { id: storyId, userId: worldId } = await publishStory(owner, { name: 'Sale', categoryId });
  const { id: playlistId } = await owner.playlists.save({ name: 'Home', storyIds: [storyId] });
  const { id: code } = await owner.storyCodes.set(storyId);
  const viewer = await accounts.newClient();
  await viewer.engagement.addView({ storyId });
  const [showFrom, showUntil] = [Date.now() + MINUTE_MS, Date.now() + 2 * MINUTE_MS];
  await republish(owner, storyId, { showFrom, showUntil });
  await owner.worlds.rebuild();

  const opens = async (path: string) => (await get(path)).status < 400;
  const names = async (path: string) => (await (await get(path)).text()).includes('Sale');
  const answers = async (name: string, input: object) => (await server.call(name, input)).status;
  const player = `/api/getStory?storyId=${storyId}`;
  const cover = `/covers/${storyId}`;
  const row = `/api/getPlaylist?playlistId=${playlistId}`;
  const ways = {
    player: () => opens(player),
    cover: () => opens(cover),
    frame: () => names(`/frame/story/${storyId}`),
    preview: () => names(`/stories/story/${storyId}`),
    codePreview: () => names(`/c/${code}`),
    oembed: () => opens(`/oembed?url=${server.url}/stories/story/${storyId}`),
    row: () => names(row),
    worldRow: () => names(`/api/getPlaylist?worldId=${worldId}`),
    lens: async () => (await answers('getScene', { storyId })) === 200,
    counting: async () => (await answers('addCompletion', { storyId })) === 200,
    world: async () => idsOf(await viewer.call('getWorld', { worldId })).length > 0,
    category: async () => idsOf(await viewer.call('getWorld', { worldId: categoryId })).length > 0,
    collection: async () => idsOf(await viewer.collection.list()).length > 0,
  };
  const moments: [number, boolean][] = [
    [showFrom - 1, false],
    [showFrom, true],
    [showUntil - 1, true],
    [showUntil, false],
  ];
  for (const [now, isOnAir] of moments) {
    stopClockAt(now);
    vi.setSystemTime(now);
    for (const [way, isOpen] of Object.entries(ways))
      expect([way, now - showFrom, await isOpen()]).toEqual([way, now - showFrom, isOnAir]);
    expect((await owner.stories.preview(storyId)).name).toBe('Sale');
    // A shared cache may keep a reply until the next start or end, and no longer.
    const seconds = now === showFrom || now === showUntil ? 30 : 0;
    for (const path of isOnAir ? [player, cover, row] : [row])
      expect((await get(path)).headers.get('cache-control')).toContain(`s-maxage=${seconds}`);
  }

  const { error } = await server.call('getStory', { storyId });
  expect(error).toMatchObject({ message: 'This story has ended.', details: { offAir: 'ended' } });
});

test("the lens's index gains a poster at its start, and loses it at its end", async () => {
  const owner = await accounts.newClient({ creator: 'approved' });
  const { id: storyId, userId: worldId } = await publishStory(owner);
  const [showFrom, showUntil] = [Date.now() + 5 * MINUTE_MS, Date.now() + 10 * MINUTE_MS];
  const index = async () => (await server.call('getWorldIndex', { worldId })).result;
  await expect.poll(index).toMatchObject({ storyIds: [storyId] });
  await republish(owner, storyId, { showFrom, showUntil });
  await expect.poll(index).toMatchObject({ storyIds: [] });

  for (const [now, storyIds] of [
    [showFrom, [storyId]],
    [showUntil, []],
  ] as const) {
    travelTo(now);
    expect(await index()).toEqual({ state: 'building' });
    await expect.poll(index).toMatchObject({ storyIds });
  }
});

test('a page of a world is filled past the stories that are off the air', async () => {
  const owner = await accounts.newClient({ creator: 'approved', manager: true });
  const { id: categoryId } = await owner.call('saveCategory', { name: generateId() });
  const oldest = await publishStory(owner, { categoryId });
  await publishBeside(owner, oldest, { categoryId, ...ENDED });
  await owner.worlds.rebuild();
  for (const worldId of [owner.userId, categoryId])
    expect(idsOf(await owner.call('getWorld', { worldId, limit: 1 }))).toEqual([oldest.id]);
});

test('a schedule waits for publishing, outlasts a save that does not name it, and is not copied', async () => {
  const owner = server.newClient();
  const { id: storyId } = await publishStory(owner);
  const status = async () => (await server.call('getStory', { storyId })).status;
  const schedule = { showFrom: 1000, showUntil: 2000, timeZone: 'Europe/Paris' };
  await owner.stories.save({ storyId, ...schedule });
  expect(await status()).toBe(200);

  const published = await republish(owner, storyId, { name: 'From an old wizard', props: [] });
  expect([published.publishedSchedule, await status()]).toEqual([schedule, 404]);
  expect((await owner.stories.duplicate(published)).showUntil).toBeUndefined();

  for (const edit of [{ showUntil: 1000 }, { showFrom: 3000 }])
    await expect(owner.stories.save({ storyId, ...edit })).rejects.toMatchObject({
      details: { field: 'showUntil' },
    });
  const open = await republish(owner, storyId, { showFrom: 0, showUntil: 0 });
  expect([open.publishedSchedule, await status()]).toEqual([undefined, 200]);
});

describe('outside its schedule, a printed code', () => {
  async function printed(owner) {
    const story = await publishStory(owner);
    const { id: code } = await owner.storyCodes.set(story.id);
    const leadTo = (fallback: object) => republish(owner, story.id, { ...ENDED, fallback });
    return { story, code, leadTo, follow: () => server.newClient().storyCodes.follow(code) };
  }

  test('says that it has ended, or when it starts', async () => {
    const owner = server.newClient();
    const { story, code, leadTo, follow } = await printed(owner);
    await leadTo({ kind: 'notice' });
    expect((await follow()).offAir).toEqual({ reason: 'ended' });
    expect((await server.call('findStoryCode', { code })).status).toBe(404);

    const showFrom = Date.now() + MINUTE_MS;
    await republish(owner, story.id, { showFrom, showUntil: 0 });
    expect((await follow()).offAir).toEqual({ reason: 'scheduled', showFrom });
  });

  test("follows the owner's stories to one that is on the air, and stops at a circle or a gap", async () => {
    const owner = server.newClient();
    const { story, code, leadTo, follow } = await printed(owner);
    const to = ({ id }) => ({ kind: 'story', storyId: id });
    const last = await publishBeside(owner, story, {});
    await leadTo(to(await publishBeside(owner, story, { ...ENDED, fallback: to(last) })));
    expect(await owner.storyCodes.find(code)).toEqual({ code, storyId: last.id });
    // The story's own page, to which its reminders link, is told the same.
    const { error } = await server.call('getStory', { storyId: story.id });
    expect(error.details).toMatchObject({ offAir: 'ended', nextStoryId: last.id });

    const notice = { code, storyId: story.id, offAir: { reason: 'ended' } };
    await republish(owner, last.id, { ...ENDED, fallback: to(story) });
    expect(await follow()).toEqual(notice);
    await owner.stories.delete(last.id);
    expect(await follow()).toEqual(notice);

    for (const other of [story, last, await publishStory(server.newClient())])
      await expect(leadTo(to(other))).rejects.toMatchObject({
        details: { field: 'fallback.storyId' },
      });
  });

  test("goes straight on only to an account's link to another site, and not once it is disabled", async () => {
    const [guest, account] = [server.newClient(), await accounts.newClient()];
    const [byGuest, byAccount] = [await printed(guest), await printed(account)];
    async function linkOf({ leadTo, follow }, url: string) {
      await leadTo({ kind: 'link', url });
      return (await follow()).offAir.link;
    }
    expect(await linkOf(byGuest, SALE)).toEqual({ url: SALE, isDirect: false });
    expect((await linkOf(byAccount, `${server.url}/c/${byAccount.code}`)).isDirect).toBe(false);
    expect(await linkOf(byAccount, SALE)).toEqual({ url: SALE, isDirect: true });
    await expect(linkOf(byAccount, 'javascript:alert(1)')).rejects.toThrow('web address');

    await account.stories.setDisabled(byAccount.story.id, true);
    await expect(byAccount.follow()).rejects.toMatchObject({ code: 'not-found' });
  });
});
