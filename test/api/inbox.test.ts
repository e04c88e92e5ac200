import { beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { chatCollection } from '../../sdk/model/chats/chat-queries.ts';
import { generateId } from '../../sdk/model/documents/ids.ts';
import { indexChatsJob } from '../../server/chats/inbox.ts';
import { BRAND_NAME, brandsOn } from '../support/brands.ts';
import { peopleOn, SHOP } from '../support/chats.ts';
import { makePicture } from '../support/media-fixtures.ts';
import { publishStory, upload } from '../support/stories.ts';
import { serverForTests } from '../support/test-server.ts';

// Which role may call what is in access.test.ts, and notices are in notifications.test.ts.

const server = serverForTests({ demo: {}, env: { STORYLENS_RATE_LIMITS: 'off' } });
const { newBrand } = brandsOn(server);
const people = peopleOn(server);

let brand: object;
let admin: object;
let agent: object;
beforeAll(async () => {
  brand = await newBrand();
  admin = brand.admin;
  agent = await brand.join('agent');
  await agent.account.updateProfile({ name: 'Maya Chen' });
});

async function visitorWrites(more = {}, visitor?) {
  const writer = visitor ?? (await people.shopGuest());
  const { chatId } = await writer.write({ userId: brand.id }, 'Hello', more);
  return { visitor: writer, chatId };
}

const chatIn = async (chatId: string, filter = {}) =>
  (await admin.chats.list(filter)).items.find(({ id }) => id === chatId);

test('an agent answers in the name of the brand, and only colleagues learn who', async () => {
  const { visitor, chatId } = await visitorWrites();
  expect(await visitor.chats()).toMatchObject([{ peerId: brand.id, peerName: BRAND_NAME }]);

  const conversation = agent.chats.open({ chatId });
  onTestFinished(() => conversation.close());
  await expect.poll(() => conversation.$state.get().messages).toHaveLength(1);
  await expect.poll(() => conversation.$state.get().chat?.unread).toBe(1);
  conversation.markRead();
  conversation.send({ message: 'Good morning' });

  await expect.poll(() => chatIn(chatId)).toMatchObject({ unread: 0, answeredBy: 'Maya Chen' });
  expect((await admin.chats.listMessages(chatId)).items).toMatchObject([
    { mine: true, authorId: agent.userId, authorName: 'Maya Chen' },
    { mine: false },
  ]);
  expect(await visitor.texts(chatId)).toEqual(['Hello', 'Good morning']);
  const seen = [await visitor.chats(), await visitor.call('listMessages', { chatId })];
  expect(JSON.stringify(seen)).not.toMatch(new RegExp(`Maya|${agent.userId}`));
});

test("a member's chats and the brand's stay apart, also in a report and a download", async () => {
  const { visitor, chatId } = await visitorWrites();
  const own = await agent.person.chats.send({ recipientId: visitor.userId, message: 'Private' });
  await agent.call('reportChat', { chatId, reason: 'Rude' });

  expect(await chatIn(own.chatId)).toBeUndefined();
  await expect(agent.chats.listMessages(own.chatId)).rejects.toMatchObject({ code: 'not-found' });
  const { chats, feedback } = await agent.call('exportAccount', {});
  expect([chats.map(({ id }) => id), feedback]).toEqual([[own.chatId], []]);

  await agent.chats.setBlocked(chatId, true);
  expect((await visitor.attempt('sendMessage', { chatId, message: 'Again' })).status).toBe(403);
  await visitor.call('sendMessage', { chatId: own.chatId, message: 'Hello' });
});

test("a deleted member's name goes, while their words and pictures stay", async () => {
  const [{ visitor, chatId }, leaver] = [await visitorWrites(), await brand.join('agent')];
  const picturePath = await upload(leaver.person, await makePicture());
  await leaver.person.media.process(picturePath);
  await leaver.chats.send({ chatId, message: 'The menu', picturePath });
  const [name] = leaver.email.split('@');
  expect(await chatIn(chatId)).toMatchObject({ answeredBy: name });
  expect((await leaver.call('exportAccount', {})).answersForBrands).toEqual([
    { brandId: brand.id, time: expect.any(Number), authorName: name },
  ]);
  const [{ picture }] = (await visitor.call('listMessages', { chatId })).items;
  expect(picture.url).not.toContain(leaver.userId);

  await leaver.call('deleteAccount', {});
  const left = [await chatIn(chatId), (await admin.chats.listMessages(chatId)).items[0]];
  expect(left).toMatchObject([{ preview: 'The menu' }, { message: 'The menu' }]);
  expect(JSON.stringify(left)).not.toMatch(new RegExp(`${name}|${leaver.userId}`));
  expect((await fetch(picture.url)).status).toBe(200);
});

test('a chat is done until its next message, and never with a message unseen', async () => {
  const { visitor, chatId } = await visitorWrites();
  await visitor.write({ userId: brand.id }, 'One more thing');
  expect(await agent.chats.setDone(chatId, true, 1)).toBe(false);
  expect(await chatIn(chatId, { done: false })).toMatchObject({ unread: 2, messageCount: 2 });

  await Promise.all([agent, admin].map(({ chats }) => chats.send({ chatId, message: 'Yes' })));
  expect(await visitor.texts(chatId)).toHaveLength(4);
  await agent.chats.markRead(chatId, 2);
  expect(await chatIn(chatId)).toMatchObject({ unread: 0 });
  const both = [agent, admin].map(({ chats }) => chats.setDone(chatId, true, 2));
  expect(await Promise.all(both)).toEqual([true, true]);
  expect(await chatIn(chatId, { done: false })).toBeUndefined();
  expect(await chatIn(chatId, { done: true })).toMatchObject({ unread: 0 });
  expect(await visitor.chats()).toMatchObject([{ done: false }]);

  await visitor.write({ userId: brand.id }, 'Thanks');
  expect(await chatIn(chatId, { done: false })).toMatchObject({ unread: 1 });
});

test('chats are found by how a name or surname begins, earlier ones too', async () => {
  const zoe = await people.account();
  await zoe.call('updateProfile', { name: 'Zoë van Łódź' });
  const { chatId } = await visitorWrites({}, zoe);
  const found = async (name: string) => (await agent.chats.find(name)).map(({ id }) => id);
  for (const name of ['ZOE', 'zoë v', ' van', 'lodz']) expect(await found(name)).toEqual([chatId]);
  for (const name of ['oe', '', '%']) expect(await found(name)).toEqual([]);

  const { services } = server.running;
  const { done: _done, ...earlier } = await chatIn(chatId);
  await services.documents.transact(async (one) => one.set(chatCollection(brand.id), earlier));
  expect(await found('zoe')).toEqual([]);
  await indexChatsJob.run({}, { ...services, signal: new AbortController().signal });
  expect(await found('zoe')).toEqual([chatId]);
  expect(await chatIn(chatId, { done: false })).toBeDefined();
});

describe('beside a chat', () => {
  const originOf = async ({ chatId }) => (await agent.chats.getVisitor(chatId)).origin;

  test('is the page, story and code that can be true, until the visitor deletes them', async () => {
    const { id: storyId } = await publishStory(admin);
    await admin.call('setStoryCode', { storyId, code: 'WINDOW', label: 'Shop window' });
    const url = admin.stories.link(storyId);

    const chat = await visitorWrites({ page: 'https://ana:secret@shop.example/menu?key=1#top' });
    await visitorWrites({ page: `${SHOP}/basket`, code: 'WINDOW' }, chat.visitor);
    expect(await originOf(chat)).toEqual({ page: `${SHOP}/menu` });
    for (const page of ['https://bank.example/', 'javascript:alert(1)', SHOP + '/a'.repeat(1000)]) {
      expect(await originOf(await visitorWrites({ page }))).toBeUndefined();
    }
    const story = { id: storyId, name: 'Sample story', thumbUrl: expect.any(String) };
    expect(await originOf(await visitorWrites({ url, code: 'OTHER' }))).toEqual({ story });

    const guest = await people.guest();
    const elsewhere = await guest.write(agent, 'Hello', { url, code: 'WINDOW' });
    expect(await agent.person.chats.getVisitor(elsewhere.chatId)).toEqual({ gifts: [] });

    const scanned = await visitorWrites({ url, code: 'window', page: `${url}?a=b` }, guest);
    const origin = { page: url, story, code: 'WINDOW', codeLabel: 'Shop window' };
    expect(await originOf(scanned)).toEqual(origin);
    expect((await guest.call('exportAccount')).chats).toContainEqual(
      expect.objectContaining({ origin }),
    );
    await guest.call('deleteAccount');
    expect(await agent.chats.getVisitor(scanned.chatId)).toEqual({ gifts: [] });
  });

  test("are the visitor's gifts from this brand alone, once they have written", async () => {
    const visitor = await people.guest();
    for (const [name, { promotions, prizes }] of Object.entries({
      Mug: admin,
      Hat: agent.person,
    })) {
      const { id } = await promotions.save({ name: 'Autumn', allowGuests: true });
      await prizes.save(id, { name, stock: 5, draw: 'first-come' });
      await visitor.call('enterPromotion', { promotionId: id, entryId: generateId() });
    }
    const { chatId } = await agent.chats.send({ recipientId: visitor.userId, message: 'Hello' });
    expect((await agent.chats.getVisitor(chatId)).gifts).toEqual([]);

    await visitorWrites({}, visitor);
    const { gifts } = await agent.chats.getVisitor(chatId);
    expect(gifts).toMatchObject([{ name: 'Mug', promotionName: 'Autumn', state: 'valid' }]);
    expect(gifts[0]).not.toHaveProperty('code');
  });
});
