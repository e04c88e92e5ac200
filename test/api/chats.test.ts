import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { MAX_MESSAGE_LENGTH, MESSAGE_TOO_LONG } from '../../sdk/model/chats/chat.ts';
import { myStories } from '../../sdk/model/documents/collections.ts';
import { generateId } from '../../sdk/model/documents/ids.ts';
import { word } from '../../sdk/model/messages/word.ts';
import { CONVERSATIONS } from '../../server/chats/conversations.ts';
import { MESSAGES_PER_SENDER, NEW_CHATS } from '../../server/chats/sending-limits.ts';
import { getPersonalMedia } from '../../server/media/media-records.ts';
import { newEmail } from '../support/accounts.ts';
import { peopleOn, SHOP } from '../support/chats.ts';
import { stopClockAt } from '../support/clock.ts';
import { callsLeft } from '../support/floods.ts';
import { makePicture } from '../support/media-fixtures.ts';
import { publishStory, upload } from '../support/stories.ts';
import { serverForTests } from '../support/test-server.ts';

const server = serverForTests({ demo: {}, env: { STORYLENS_RATE_LIMITS: 'off' } });
const people = peopleOn(server);
const documents = () => server.running.services.documents;

async function guestWritesToCreator() {
  const [guest, creator] = [await people.shopGuest(), await people.account()];
  const { chatId } = await guest.write(creator, 'Hello');
  return { guest, creator, chatId };
}

test('two people share one chat, with what each has read', async () => {
  const { guest, creator, chatId } = await guestWritesToCreator();
  await guest.write(creator, 'Anybody there?');
  expect(await creator.chats()).toMatchObject([
    { id: chatId, peerId: guest.userId, peerName: 'Guest on shop.example', unread: 2 },
  ]);
  expect((await creator.chats())[0].peerStandIn).toMatchObject({
    id: 'chat.standIn.guestOnSite',
    values: { site: 'shop.example' },
  });

  await creator.call('markChatRead', { chatId, number: 1 });
  expect(await creator.chats()).toMatchObject([{ unread: 1 }]);
  await creator.write(guest, 'Yes');
  await creator.call('markChatRead', { chatId, number: 99 });

  expect(await creator.chats()).toMatchObject([{ unread: 0, hasUnread: false }]);
  expect(await guest.chats()).toMatchObject([{ peerRead: 3, unread: 1, preview: 'Yes' }]);
  expect((await guest.call('listMessages', { chatId })).items).toMatchObject([
    { number: 3, mine: false, message: 'Yes' },
    { number: 2, mine: true },
    { number: 1, mine: true },
  ]);
});

test('racing first messages make one chat with one order, and a repeat makes nothing', async () => {
  const [first, second] = [await people.guest(), await people.guest()];
  const sendings = Array.from({ length: 12 }, (_, index) => {
    const [from, to] = index % 2 ? [first, second] : [second, first];
    const messageId = generateId();
    return [1, 2].map(() => from.write(to, `Number ${index}`, { messageId }));
  });
  const [{ chatId }] = await Promise.all(sendings.flat());

  expect(await first.chats()).toMatchObject([{ id: chatId, unread: 6 }]);
  expect(new Set(await first.texts(chatId)).size).toBe(12);
  expect(await first.texts(chatId)).toEqual(await second.texts(chatId));

  const { cursor } = await first.call('listMessages', { chatId, limit: 5 });
  const numbers = async (more) =>
    (await first.call('listMessages', { chatId, limit: 3, ...more })).items.map((m) => m.number);
  expect([await numbers({ cursor }), await numbers({ before: 3 })]).toEqual([
    [7, 6, 5],
    [2, 1],
  ]);
});

test('bad messages are refused with a reason, and make no chat', async () => {
  const [guest, creator] = [await people.guest(), await people.account()];
  const refusal = async (fields) =>
    (await guest.attempt('sendMessage', { recipientId: creator.userId, message: 'Hi', ...fields }))
      .error.message;

  expect(await refusal({ message: ' \n\u200b ' })).toContain('Write something first.');
  expect(await refusal({ message: 'a'.repeat(MAX_MESSAGE_LENGTH + 1) })).toContain(
    word(MESSAGE_TOO_LONG),
  );
  expect(await refusal({ recipientId: generateId() })).toContain('cannot be found');
  expect(await refusal({ recipientId: '../x' })).toContain('nobody to write to');
  expect(await refusal({ recipientId: undefined })).toContain('Missing user id');
  expect(await refusal({ recipientId: guest.userId })).toContain('yourself');
  expect(await refusal({ url: 'javascript:alert(1)' })).toContain('https://');
  expect(await refusal({ picturePath: `story/${creator.userId}/a.jpg` })).toContain(
    'somebody else',
  );
  expect(await creator.chats()).toEqual([]);

  const longest = '<b>é</b>'.padEnd(MAX_MESSAGE_LENGTH, '!');
  const pasted = { recipientId: ` ${creator.userId.toUpperCase()} `, url: '' };
  expect((await guest.write(creator, `${longest}\r\n`, pasted)).message).toBe(longest);
});

test('a story that is attached counts once for each message, and a picture is kept', async () => {
  const [author, visitor] = [server.newClient(), server.newClient()];
  const story = await publishStory(author);
  const picturePath = await upload(visitor, await makePicture());
  await visitor.media.process(picturePath);

  const url = visitor.stories.link(story.id);
  const input = { recipientId: story.userId, url, picturePath, messageId: generateId() };
  await visitor.call('sendMessage', input);
  const { chatId, userId } = await visitor.call('sendMessage', input);

  const [message] = (await author.call('listMessages', { chatId })).items;
  expect(message).toMatchObject({ url, story: { name: 'Sample story' }, picture: { width: 400 } });
  expect((await fetch(message.picture.url)).status).toBe(200);
  expect(await documents().get(myStories(userId), story.id)).toMatchObject({ chatCount: 1 });
  expect((await getPersonalMedia(documents(), picturePath, { userId })).holders).toHaveLength(1);
});

test('a block holds in every chat and after signing in, until it is lifted', async () => {
  const [guest, creator] = [await people.guest(), await people.account()];
  const { chatId } = await guest.write(creator, 'Hello');
  await creator.call('setChatBlocked', { chatId, blocked: true });
  const account = await guest.signInWith(await people.accounts.tokenFor());

  const toCreator = { recipientId: creator.userId, message: 'Again' };
  for (const sender of [account, await people.atShop(account, ['chat'])]) {
    expect((await sender.attempt('sendMessage', toCreator)).error.message).toContain('not taking');
  }
  const reply = await creator.attempt('sendMessage', {
    recipientId: account.userId,
    message: 'No',
  });
  expect(reply.error.message).toContain('Unblock');

  await creator.call('setChatBlocked', { chatId, blocked: false });
  await account.write(creator, 'Again');
  expect(await creator.texts(chatId)).toEqual(['Hello', 'Again']);
});

test("a partner's page reads only the chats begun on it, and learns no private name", async () => {
  const [account, creator] = [await people.account(), await people.account()];
  await account.call('updateProfile', { name: 'Private name' });
  const atShop = await people.atShop(account, ['chat']);
  const { chatId: shopChat } = await atShop.write(creator, 'From the shop');
  const { chatId: ownChat } = await account.write(creator, 'From the site');

  expect(await atShop.chats()).toMatchObject([{ id: shopChat, requester: SHOP }]);
  expect((await atShop.attempt('listMessages', { chatId: ownChat })).status).toBe(404);
  expect(await atShop.texts(shopChat)).toEqual(['From the shop']);
  expect(await atShop.call('getRecipient', { recipientId: account.userId })).toEqual({
    id: account.userId,
  });
  expect((await creator.chats()).map(({ peerName }) => peerName).sort()).toEqual([
    'Private name',
    'Storylens member',
  ]);
  const standIns = (await creator.chats()).flatMap(({ peerStandIn }) => peerStandIn?.id ?? []);
  expect(standIns, 'a name takes the place of its stand-in').toEqual(['chat.standIn.member']);
});

describe("a guest's chats", () => {
  test.each(['before the chat', 'before the contact', 'last'])(
    'appear in the account with their contact, made %s',
    async (when) => {
      const [guest, creator, email] = [
        await people.shopGuest(),
        await people.account(),
        newEmail(),
      ];
      if (when !== 'last') await people.account(email);
      if (when === 'before the chat') await guest.confirm(email);
      const { chatId } = await guest.write(creator, 'Hello');
      if (when !== 'before the chat') await guest.confirm(email);

      const account = await people.account(email);
      await account.write(creator, 'From my account', { chatId });
      await creator.write(guest, 'Welcome');
      for (const reader of [guest, account, creator]) {
        expect(await reader.texts(chatId)).toEqual(['Hello', 'From my account', 'Welcome']);
      }
      expect(await creator.chats()).toMatchObject([{ peerId: guest.userId }]);
    },
  );

  test("stay apart when the contact is the recipient's own", async () => {
    const { guest, creator, chatId } = await guestWritesToCreator();
    await guest.confirm(creator.email);
    await creator.write(guest, 'Reply');
    expect((await creator.call('listMessages', { chatId })).items).toMatchObject([
      { mine: true },
      { mine: false },
    ]);
  });

  test("move to the account once a partner's page is granted chat", async () => {
    const { guest, creator, chatId } = await guestWritesToCreator();
    const account = await people.account();
    const grant = (permission) => people.accounts.grantToken(account, SHOP, [permission]);

    const withStories = await guest.signInWith(await grant('stories'));
    expect(await account.chats()).toEqual([]);
    const withChat = await withStories.signInWith(await grant('chat'));
    await creator.write(guest, 'To the old id');

    expect(await withChat.texts(chatId)).toEqual(['Hello', 'To the old id']);
    expect(await creator.chats()).toMatchObject([{ id: chatId, peerId: account.userId }]);
  });
});

test('chats are in the download, and go with the account while the peer keeps a copy', async () => {
  const { guest, creator, chatId } = await guestWritesToCreator();
  await creator.call('updateProfile', { name: 'Sample' });
  await creator.write(guest, 'Goodbye');
  expect((await creator.call('exportAccount')).chats).toMatchObject([
    { messages: [{ message: 'Hello' }, { message: 'Goodbye' }] },
  ]);

  await creator.call('deleteAccount');
  const copies = { from: { path: `my/${creator.userId}/dms/${chatId}/messages` } };
  expect(await documents().count(copies)).toBe(0);
  expect(JSON.stringify(await documents().get(CONVERSATIONS, chatId))).not.toContain('Sample');
  expect(await guest.texts(chatId)).toEqual(['Hello', 'Goodbye']);
  const again = { chatId, recipientId: creator.userId, message: 'Still there?' };
  expect((await guest.attempt('sendMessage', again)).error.message).toContain('cannot be found');
});

describe('with rate limits', () => {
  const limited = serverForTests();

  test('a flood of messages, and of new chats, is refused', async () => {
    // So that the flood is within a minute, however long it takes.
    stopClockAt(Date.now());
    onTestFinished(() => void vi.useRealTimers());
    const { guest } = peopleOn(limited);
    async function acceptedOf(limit, recipient) {
      const sender = await guest();
      const left = await callsLeft(limited, limit, sender.userId, 3);
      const statuses = [];
      while (statuses.length <= left) {
        const input = { recipientId: (await recipient()).userId, message: 'Hi' };
        statuses.push((await sender.attempt('sendMessage', input)).status);
      }
      return limit.allowance - left + statuses.indexOf(429);
    }
    const one = await guest();
    expect(await acceptedOf(MESSAGES_PER_SENDER, () => one)).toBe(60);
    expect(await acceptedOf(NEW_CHATS, guest)).toBe(30);
  });
});
