import { afterEach, describe, expect, test, vi } from 'vitest';
import { generateId } from '../../sdk/model/documents/ids.ts';
import { ALL_BELONGINGS } from '../../server/accounts/all-belongings.ts';
import { changeClaims } from '../../server/accounts/claims.ts';
import { LOG_LIFETIME_MS, logOf, trimLogJob } from '../../server/brands/log/log-records.ts';
import { advanceMove } from '../../server/brands/move/move-job.ts';
import { MOVES } from '../../server/brands/move/move-records.ts';
import { loadSampleBrand } from '../../server/demo/sample-brand.ts';
import { SAMPLE_BRAND_ID, SAMPLE_OWNER } from '../../server/demo/sample-catalogue.ts';
import { SAMPLE_MEMBERS, SAMPLE_VISITORS, writeAccount } from '../../server/demo/sample-people.ts';
import { JOBS } from '../../server/jobs/job.ts';
import { readAll } from '../../server/ports/drain.ts';
import { signedInClient } from '../support/accounts.ts';
import { BRAND_NAME, brandsOn } from '../support/brands.ts';
import { SHOP } from '../support/chats.ts';
import { travelToNextNoon } from '../support/clock.ts';
import { loseReplyTo } from '../support/lost-replies.ts';
import { makePicture } from '../support/media-fixtures.ts';
import { publishStory } from '../support/stories.ts';
import { serverForTests } from '../support/test-server.ts';

const server = serverForTests({ demo: {}, env: { STORYLENS_ACCOUNT_STORIES: '12' } });
const { newBrand, newPerson } = brandsOn(server);
const services = () => server.running.services;

const MUG = { name: 'Mug', stock: 1, draw: 'first-come' };
const because = (id: string) => ({ reason: { id } });
const idsOf = ({ items }) => items.map(({ id }) => id);
const statusOf = async (url: string) => (await fetch(url)).status;

afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
});

async function move(member, choice: object) {
  await member.owner.moveIn(choice);
  const latest = async () => (await member.brands.getMove()).move;
  await expect.poll(latest).toMatchObject({ state: 'finished' });
  return latest();
}

/** Another story with the same poster. */
async function publishBeside({ stories }, { poster }, edit = {}) {
  return stories.publish((await stories.save({ posterPath: poster.path, ...edit })).id);
}

describe('moving into a brand', () => {
  test('takes along all that a story has, and leaves the account nothing to take back', async () => {
    const { id: brandId, admin, join } = await newBrand();
    await changeClaims(services().documents, brandId, () => ({ creator: 'approved' }));
    const editor = await join('editor', await newPerson({ creator: 'approved' }));
    const { person } = editor;
    const poll = { id: generateId(), kind: 'poll', question: 'Tea?', options: ['Yes', 'No'] };
    const versions = { fr: { label: 'Écrire' } };
    const tap = { id: generateId(), kind: 'message', label: 'Write', versions };
    const social = { id: generateId(), network: 'x', url: 'https://x.com/sample' };
    const { id: storyId, poster } = await publishStory(person, {
      touchpoints: [tap],
      socials: [social],
      slides: [{ file: await makePicture(), stickers: [poll] }],
    });
    const { id: code } = await person.storyCodes.set(storyId, { label: 'Window' });
    const saveId = generateId();
    const { id: playlistId } = await person.playlists.save({
      name: 'Home',
      storyIds: [storyId],
      saveId,
    });
    const vote = () =>
      server.call('answerPoll', { storyId, stickerId: poll.id, option: 0, answerId: generateId() });
    await vote();
    await server.call('addTp', { storyId, tp: tap.id });
    await server.call('addSocialClick', { storyId, socialId: social.id });
    // It is still in the account's queue when the move begins.
    await server.call('addMyStory', { storyId, code });
    await admin.kits.save({ name: BRAND_NAME, colour: '#0b6b4f' });

    loseReplyTo('moveToBrand');
    const choice = { storyIds: [storyId], playlistIds: [playlistId] };
    expect(await move(editor, choice)).toMatchObject({ brandId, done: 2, total: 2 });

    const kinds = [
      'stories',
      'playlists',
      'storyCodes',
      'files',
      'dailyCounts',
      'socialCounts',
      'touchpointUses',
    ];
    for (const { name, holds } of ALL_BELONGINGS.filter(({ name }) => kinds.includes(name))) {
      const held = [editor.userId, brandId].map((id) => holds(id, services().documents));
      expect(await Promise.all(held), name).toEqual([false, true]);
    }
    expect(await admin.reports.get()).toMatchObject({
      totals: { views: 1, touchpoints: 1, socialClicks: 1 },
      codes: [{ code, label: 'Window', views: 1 }],
    });
    expect((await vote()).result.counts).toEqual([2, 0]);
    expect((await server.call('getStory', { storyId, locale: 'fr' })).result).toMatchObject({
      kit: { ownerId: brandId },
      touchpoints: [{ label: 'Écrire' }],
    });
    expect((await admin.stories.getOwn(storyId)).touchpoints).toMatchObject([{ versions }]);
    const worldOf = async (worldId) => idsOf((await server.call('getWorld', { worldId })).result);
    await expect.poll(() => worldOf(brandId)).toEqual([storyId]);
    await expect.poll(() => worldOf(editor.userId)).toEqual([]);
    const inLens = { storyIds: [storyId] };
    await expect.poll(() => person.lens.getIndex(brandId, { format: 2 })).toMatchObject(inLens);
    await expect.poll(() => person.lens.getPlaylistIndex(playlistId)).toMatchObject(inLens);
    await expect(person.stories.getOwn(storyId)).rejects.toMatchObject({ code: 'not-found' });
    await expect(person.playlists.save({ name: 'Mine', saveId })).rejects.toMatchObject({
      code: 'not-found',
    });

    await admin.stories.save({ storyId, name: 'Ours', posterPath: poster.path });
    await admin.stories.publish(storyId);
    await admin.owner.setEmbedOrigins(['fern.example']);
    const fromShop = { headers: { origin: SHOP } };
    expect((await server.call('getStory', { storyId }, fromShop)).status).toBe(403);

    await admin.stories.delete(storyId);
    await expect(
      person.call('saveStory', { storyId, name: 'Behind their poster' }),
    ).rejects.toMatchObject({ code: 'not-found' });
  });

  test('a file that both use outlasts either, and the account cannot swap it', async () => {
    const person = await newPerson();
    const [kept, doomed] = [await newBrand(person), await newBrand(person)];
    const left = await publishStory(person);
    const props = [{ id: generateId(), colour: '#102030' }];
    const moved = await publishBeside(person, left, { props });
    await move(kept.admin, { storyIds: [moved.id] });
    await move(doomed.admin, { storyIds: [(await publishBeside(person, left)).id] });

    const id = /([0-9a-f]{32})\.\w+$/.exec(left.poster.path)[1];
    const swap = await person.media.upload(await makePicture(), { id });
    await expect(swap.done).rejects.toMatchObject(because('error.upload.nameTaken'));
    await person.stories.save({ name: 'The same colour again', props });

    const files = [moved.poster.media.url, moved.props[0].media.url];
    await doomed.admin.owner.deleteBrand();
    expect(await statusOf(left.poster.media.url)).toBe(200);
    const heir = await kept.join('admin');
    await person.call('deleteAccount', {});
    expect(await Promise.all(files.map(statusOf))).toEqual([200, 200]);
    await heir.stories.save({ storyId: moved.id, posterPath: moved.poster.path });

    await heir.owner.deleteBrand();
    // The files of a story that another made may be left to a job.
    await expect.poll(() => Promise.all(files.map(statusOf))).toEqual([404, 404]);
  });

  test('half-way, a row and a fallback still play, and deleting the account finishes the move', async () => {
    const { id: brandId, admin, join } = await newBrand();
    const { person, userId } = await join('editor');
    const last = await publishStory(person);
    const fallback = { kind: 'story', storyId: last.id };
    const ended = await publishBeside(person, last, { fallback, showUntil: 1 });
    const others = await Promise.all(Array.from({ length: 9 }, () => publishBeside(person, last)));
    const storyIds = [ended, ...others, last].map(({ id }) => id);
    const { id: playlistId } = await person.playlists.save({ name: 'Home', storyIds });

    // With no job, as if the server had died after one step.
    const choice = { storyIds, playlistIds: [playlistId], promotionIds: [] };
    await services().documents.transact(async (transaction) =>
      transaction.set(MOVES, {
        ...choice,
        id: userId,
        moveId: generateId(),
        brandId,
        state: 'running',
        done: 0,
        failedCopies: [],
      }),
    );
    await advanceMove(userId, services());
    expect((await person.brands.getMove()).move).toMatchObject({ done: 10, total: 12 });
    const row = async () => idsOf((await server.call('getPlaylist', { playlistId })).result);
    expect(await row()).toEqual(storyIds.slice(1));
    const { admin: rival } = await newBrand(person);
    await expect(rival.owner.moveIn({ storyIds: [last.id] })).rejects.toMatchObject(
      because('error.move.running'),
    );
    const { error } = await server.call('getStory', { storyId: ended.id });
    expect(error.details.nextStoryId).toBe(last.id);

    await rival.owner.deleteBrand();
    await person.call('deleteAccount', {});
    expect(idsOf(await admin.stories.list()).sort()).toEqual(storyIds.toSorted());
    expect(await row()).toEqual(storyIds.slice(1));
    expect(await statusOf(last.poster.media.url)).toBe(200);

    const mine = [await admin.person.stories.save({}), await admin.person.stories.save({})];
    await expect(admin.owner.moveIn({ storyIds: idsOf({ items: mine }) })).rejects.toThrow(
      'room for only 1 more story',
    );
  });

  test('copies a promotion without entries or coupon codes, and the original goes on', async () => {
    const { id: brandId, admin, join } = await newBrand();
    const editor = await join('editor');
    const { person } = editor;
    const { id: storyId, poster } = await publishStory(person);
    const versions = { fr: { name: 'Automne', brand: 'Chez moi' } };
    const settings = { name: 'Autumn', allowGuests: true, picturePath: poster.path, versions };
    const { id: promotionId } = await person.promotions.save(settings);
    await person.prizes.save(promotionId, { ...MUG, stock: 2, codes: ['A1', 'B2'] });
    const gifts = [{ id: generateId(), promotionId, label: 'Win' }];
    await person.stories.save({ storyId, gifts });
    async function enter(id: string) {
      const visitor = server.newClient();
      await visitor.auth.ensureUser();
      const entry = { promotionId: id, entryId: generateId(), name: 'Zoe' };
      return (await visitor.call('enterPromotion', entry)).gift.code;
    }
    const first = await enter(promotionId);

    await move(editor, { storyIds: [storyId], promotionIds: [promotionId] });
    await move(editor, { promotionIds: [promotionId] });
    const [copy, ...more] = (await admin.promotions.list()).items;
    expect(more).toEqual([]);
    expect(await admin.promotions.getOwn(copy.id)).toMatchObject({
      promotion: { name: 'Autumn', userId: brandId, brand: BRAND_NAME, disabled: true },
      prizes: [{ name: 'Mug', stock: 2, codes: [] }],
      hasEntries: false,
    });
    expect(copy.versions).toEqual({ fr: { name: 'Automne' } });
    await admin.promotions.save({ promotionId: copy.id, disabled: false });
    expect(await enter(copy.id)).toMatch(/^\w{4}-\w{4}-\w{4}$/);
    expect([first, await enter(promotionId)].sort()).toEqual(['A1', 'B2']);

    const edited = await admin.stories.save({ storyId, name: 'Ours', gifts });
    expect(edited.gifts, 'it leads to the original until a member changes it').toMatchObject(gifts);
    await admin.stories.save({ storyId, gifts: [{ ...gifts[0], promotionId: copy.id }] });

    await person.call('deleteAccount', {});
    expect(await statusOf(copy.picture.url)).toBe(200);
  });

  test("refuses nothing at all, somebody else's story, and one that is taken down", async () => {
    const { admin } = await newBrand(await newPerson({ manager: true }));
    const creator = await newPerson({ creator: 'approved' });
    const theirs = await admin.person.call('saveStory', {
      storyId: `${creator.userId}.${generateId()}`,
    });
    const { id: promotionId } = await creator.promotions.save({ name: 'Theirs' });
    const { id: storyId } = await admin.person.stories.save({ name: 'Rude' });
    await admin.person.call('setStoryTakenDown', { storyId, takenDown: true });

    const refusalOf = (choice) => admin.owner.moveIn(choice).catch((error) => error);
    expect(await refusalOf({})).toMatchObject(because('error.move.nothing'));
    expect((await refusalOf({ storyIds: [theirs.id] })).code).toBe('not-found');
    expect((await refusalOf({ promotionIds: [promotionId] })).code).toBe('not-found');
    expect(await refusalOf({ storyIds: [storyId] })).toMatchObject(because('error.move.takenDown'));
  });
});

describe("a brand's log", () => {
  const linesOf = async (admin) =>
    (await admin.owner.listLog()).items
      .map(({ by, act, subject }) => [by.name ?? by.kind, act, subject?.name].join(' ').trim())
      .sort();

  test('says who did what, in one line for many autosaves, and forgets a deleted member', async () => {
    const { id: brandId, admin } = await newBrand();
    const ana = await newPerson();
    await admin.call('updateProfile', { name: 'Maya' });
    await ana.call('updateProfile', { name: 'Ana' });
    await admin.members.invite({ email: ana.email, role: 'viewer' });
    await ana.brands.acceptInvitation(brandId);
    await admin.members.setRole(ana.userId, 'editor');
    await admin.kits.save({ name: BRAND_NAME });
    const editor = ana.forBrand(brandId);
    const { id: storyId } = await publishStory(editor);
    const { id: promotionId } = await editor.promotions.save({ name: 'Draw', allowGuests: true });
    await editor.prizes.save(promotionId, { ...MUG, draw: 'at-end' });
    for (const name of ['M', 'Me', 'Menu']) await editor.stories.save({ storyId, name });
    const visitor = server.newClient();
    await visitor.auth.ensureUser();
    await visitor.call('enterPromotion', { promotionId, entryId: generateId(), name: 'Zoe' });
    await editor.call('exportEntries', { promotionId });
    await editor.promotions.end(promotionId);
    await expect.poll(() => linesOf(admin)).toContain('automatic promotion.drawn Draw');
    await admin.members.remove(ana.userId);
    await ana.stories.save({ name: 'Her own' });

    const lines = await linesOf(admin);
    // Two, if an hour began meanwhile.
    expect(lines.filter((line) => line.includes('story.edited')).length).toBeLessThanOrEqual(2);
    expect([...new Set(lines)]).toEqual([
      'Ana entries.exported Draw',
      'Ana member.joined',
      'Ana promotion.edited Draw',
      'Ana promotion.enabled Draw',
      'Ana promotion.ended Draw',
      'Ana story.edited Menu',
      'Ana story.published Menu',
      'Maya kit.changed',
      `Maya member.invited ${ana.email}`,
      'Maya member.removed Ana',
      'Maya member.roleChanged Ana',
      'automatic promotion.drawn Draw',
    ]);
    expect((await ana.owner.listLog()).items, 'an account has no log').toEqual([]);

    await ana.call('deleteAccount', {});
    const afterwards = await linesOf(admin);
    expect(afterwards).toHaveLength(lines.length);
    expect(afterwards).toContain('deleted story.published Menu');
    expect(afterwards.join()).not.toMatch(/Ana|@/);
    const stored = await readAll(services().documents, { from: logOf(brandId) });
    expect(JSON.stringify(stored)).not.toContain(ana.userId);
  });

  test('expires, by one job for each day', async () => {
    travelToNextNoon();
    const { id: brandId, admin } = await newBrand();
    const { documents } = services();
    const old = { id: generateId(), brandId, act: 'kit.changed', by: 'program' };
    await documents.transact(async (transaction) =>
      transaction.set(logOf(brandId), { ...old, time: Date.now() - LOG_LIFETIME_MS }),
    );
    await admin.owner.renameBrand('Larkmoor');
    await admin.playlists.save({ name: 'Home' });
    expect(await linesOf(admin)).toHaveLength(2);

    const jobs = await readAll(documents, { from: JOBS });
    const trims = jobs.filter(({ input }) => input?.brandId === brandId);
    expect(trims).toHaveLength(1);
    expect(trims[0].dueAt).toBeGreaterThan(Date.now() + LOG_LIFETIME_MS);
    await trimLogJob.run(trims[0].input, services());
    expect(await documents.count({ from: logOf(brandId) })).toBe(2);
  });
});

test("the demo's brand has a dressed story, an inbox and a log, and is filled once", async () => {
  await services().documents.transact(async (transaction) => {
    for (const person of [SAMPLE_OWNER, ...SAMPLE_VISITORS]) writeAccount(transaction, person);
  });
  await loadSampleBrand(services(), server.url);
  await loadSampleBrand(services(), server.url);

  const colleague = await signedInClient(server.url, SAMPLE_MEMBERS.admin.email);
  const { stories, owner, call } = colleague.forBrand(SAMPLE_BRAND_ID);
  const [story, ...more] = (await stories.list()).items;
  expect(more).toEqual([]);
  expect((await stories.get(story.id)).kit.ownerId).toBe(SAMPLE_BRAND_ID);
  const chatsThatAre = async (done: boolean) => (await call('listChats', { done })).items.length;
  expect([await chatsThatAre(false), await chatsThatAre(true)]).toEqual([2, 1]);
  expect((await owner.listLog()).items.map(({ act }) => act)).toEqual(
    expect.arrayContaining(['member.joined', 'story.published', 'entries.exported']),
  );
});
