import { beforeAll, beforeEach, describe, expect, test } from 'vitest';
import { generateId } from '../../sdk/model/documents/ids.ts';
import { newEmail, signedInClient } from '../support/accounts.ts';
import { brandsOn } from '../support/brands.ts';
import { makePicture } from '../support/media-fixtures.ts';
import { publishStory, upload } from '../support/stories.ts';
import { serverForTests } from '../support/test-server.ts';

const env = { STORYLENS_AUTHORS: 'anyone' };
const server = serverForTests({ demo: {}, env });
const { newBrand, newPerson } = brandsOn(server);
const MUG = { name: 'Mug', stock: 1, draw: 'first-come' };

async function closeTo(authors: string) {
  if (env.STORYLENS_AUTHORS === authors) return;
  env.STORYLENS_AUTHORS = authors;
  await server.restart();
}

const refusedAs = (id: string) => ({ code: 'permission-denied', reason: { id } });
const NOT_INVITED = refusedAs('error.authors.invited');

/** They made these while anyone could. */
const early = {};
let manager: object;
beforeAll(async () => {
  const stranger = await newPerson();
  manager = await newPerson({ manager: true });
  const story = await publishStory(stranger);
  const { id: promotionId } = await stranger.promotions.save({ name: 'Old', allowGuests: true });
  const prize = await stranger.prizes.save(promotionId, { ...MUG, codes: ['A1'] });
  const playlist = await stranger.playlists.save({ name: 'Old' });
  const link = await stranger.promotions.shortLink(promotionId);
  Object.assign(early, { stranger, story, promotionId, prize, playlist, link });
});

test('with `accounts`, a guest is asked to sign in', async () => {
  await closeTo('accounts');
  await expect(server.newClient().stories.save({ name: 'New' })).rejects.toMatchObject(
    refusedAs('error.authors.accounts'),
  );
  expect(await early.stranger.stories.save({ name: 'New' })).toMatchObject({ name: 'New' });
});

describe('with `invited`', () => {
  beforeEach(() => closeTo('invited'));

  test('a stranger makes and publishes nothing, and is told so beforehand', async () => {
    const { stranger, story, promotionId, prize } = early;
    const storyId = story.id;
    const attempts = [
      ['saveStory', { name: 'New' }],
      ['saveStory', { storyId, name: 'Changed' }],
      ['publishStory', { storyId }],
      ['buildTarget', { storyId }],
      ['setStoryCode', { storyId, code: 'LARKMOOR' }],
      ['setPromotionLink', { promotionId, code: 'LARKMOOR' }],
      ['savePlaylist', { name: 'New' }],
      ['savePromotion', { name: 'New' }],
      ['savePromotion', { promotionId, name: 'Changed', disabled: true }],
      ['savePrize', { promotionId, ...MUG }],
      ['savePrize', { promotionId, prizeId: prize.id, ...MUG, name: 'Changed' }],
      ['duplicatePromotion', { promotionId }],
      ['saveBrandKit', { name: 'Larkmoor' }],
      ['prepareLogo', { path: story.poster.path }],
      ['applyForCreator', {}],
      ['createBrand', { name: 'Larkmoor' }],
    ];
    for (const [name, input] of attempts) {
      await expect(stranger.call(name, input), name).rejects.toMatchObject(NOT_INVITED);
    }
    const clip = new File(['\0\0\0\x18ftypmp42\0\0\0\0mp42isom'], 'clip.mp4');
    await expect(upload(stranger, clip)).rejects.toThrow('only pictures');

    expect((await stranger.owner.get()).mayAuthor).toBe(false);
    expect(await stranger.roles.mayAuthor()).toBe(false);
    expect((await server.call('getConfig')).result.authors).toBe('invited');
  });

  test('everybody still watches, enters, chats with pictures, and has a photo and reminders', async () => {
    const { stranger, story, promotionId } = early;
    const guest = server.newClient();
    const path = await upload(guest, await makePicture());
    await guest.media.process(path);

    expect((await guest.call('getStory', { storyId: story.id })).id).toBe(story.id);
    expect((await guest.call('updatePhoto', { path })).photoUrl).toContain('/media/');
    await guest.call('sendMessage', { recipientId: stranger.userId, picturePath: path });
    await guest.call('setReminder', { subject: { promotionId }, date: Date.now() + 3_600_000 });
    const entry = { promotionId, entryId: generateId(), name: 'Zoe' };
    expect((await guest.call('enterPromotion', entry)).gift.code).toBe('A1');
  });

  test('what was made before can be finished, unpublished, downloaded and deleted', async () => {
    const { stranger, story, promotionId, prize, playlist } = early;
    expect(await stranger.promotions.shortLink(promotionId)).toEqual(early.link);
    await stranger.prizes.save(promotionId, { ...MUG, prizeId: prize.id, codes: ['SPARE'] });
    expect((await stranger.promotions.save({ promotionId, disabled: true })).disabled).toBe(true);
    expect((await stranger.stories.unpublish(story.id)).published).toBe(false);
    expect((await stranger.call('exportAccount', {})).stories).toHaveLength(2);
    await stranger.call('deleteStory', { storyId: story.id });
    await stranger.call('deletePlaylist', { playlistId: playlist.id });
    expect((await stranger.playlists.list()).items).toEqual([]);
  });

  test('a manager names an author before they have an account, and removes them', async () => {
    const email = newEmail();
    const named = await manager.authors.name(email);
    expect((await manager.authors.list()).items).toEqual([{ id: named.id, address: email }]);

    const author = await signedInClient(server.url, email);
    const { id: brandId } = await author.brands.create('Larkmoor');
    expect((await author.stories.save({ name: 'Mine' })).userId).toBe(named.id);
    expect((await manager.authors.list('brand')).items).toEqual([
      { id: brandId, name: 'Larkmoor' },
    ]);

    await manager.authors.remove(named.id);
    await expect(author.stories.save({ name: 'Mine' })).rejects.toMatchObject(NOT_INVITED);
    expect((await manager.authors.list()).items).toEqual([]);
  });

  test('a member authors for their brand, and not for themselves', async () => {
    const { id, join } = await newBrand(manager);
    const editor = await join('editor', early.stranger);
    expect((await editor.owner.get()).mayAuthor).toBe(true);
    expect((await editor.stories.save({ name: 'Ours' })).userId).toBe(id);
    await expect(editor.person.stories.save({ name: 'Mine' })).rejects.toMatchObject(NOT_INVITED);
  });
});
