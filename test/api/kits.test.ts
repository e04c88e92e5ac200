import sharp from 'sharp';
import { afterEach, beforeAll, expect, test, vi } from 'vitest';
import type { Client } from '../../sdk/index.ts';
import { MEDIA } from '../../sdk/model/documents/collections.ts';
import { kitStyle } from '../../sdk/model/kits/kit-style.ts';
import { MINUTE_MS } from '../../sdk/model/time/durations.ts';
import { readKit } from '../../server/kits/read-kit.ts';
import { idFor } from '../../server/secrets.ts';
import { accountsOn } from '../support/accounts.ts';
import { onFirebase } from '../support/backend.ts';
import { travelTo } from '../support/clock.ts';
import { bytesOf, makePicture } from '../support/media-fixtures.ts';
import { refusedAt } from '../support/promotions.ts';
import { publishStory, upload } from '../support/stories.ts';
import { serverForTests } from '../support/test-server.ts';

const server = serverForTests({ demo: {}, env: { STORYLENS_RATE_LIMITS: 'off' } });
const KIT = { name: 'Fern & Kettle', colour: '#0b6b4f' };
const documents = () => server.running.services.documents;
let owner: Client & { userId: string };
const made = {};

beforeAll(async () => {
  owner = await accountsOn(server).newClient({ creator: 'approved' });
  made.storyId = (await publishStory(owner)).id;
  made.playlistId = (await owner.playlists.save({ name: 'Home', storyIds: [made.storyId] })).id;
  made.promotionId = (await owner.promotions.save({ name: 'Autumn', allowGuests: true })).id;
  await owner.prizes.save(made.promotionId, { name: 'Mug', stock: 9, draw: 'first-come' });
});

afterEach(() => vi.useRealTimers());

/** Dark lettering on a clear ground. */
async function uploadLogo(client) {
  const drawing = '<svg width="90" height="30"><path d="M0 0h10v30H0zM80 0h10v30H80z"/></svg>';
  const path = await upload(client, await makePicture(sharp(Buffer.from(drawing)).png(), 'l.png'));
  await client.media.process(path);
  return path;
}

test('a save changes what it names, an empty field is removed, and so can the kit be', async () => {
  expect(await owner.kits.get()).toEqual({});
  await expect(owner.kits.save({ colour: '#0b6b4f' })).rejects.toMatchObject(refusedAt('name'));

  await owner.kits.save({
    name: ' Fern\r\nBcc: x@example.com\u202e ',
    colour: '0B6B4F',
    website: 'fern.example',
    replyTo: 'Fern <Hello@Fern.example>',
    greeting: 'Hello!',
  });
  const saved = await owner.kits.save({ font: 'lora', greeting: '' });
  expect(saved).toEqual({
    name: 'Fern Bcc: x@example.com',
    colour: '#0b6b4f',
    corners: 'rounded',
    font: 'lora',
    website: 'https://fern.example/',
    replyTo: 'hello@fern.example',
    revision: 2,
  });
  expect(await readKit(documents(), owner.userId, server.url)).toEqual(saved);
  expect(await owner.call('getAccount', {})).not.toHaveProperty('kit');
  expect((await owner.call('exportAccount', {})).brandKits).toEqual([saved]);

  await owner.kits.delete();
  expect(await owner.kits.get()).toEqual({});
});

test.each([
  ['colour', 'red;background:url(x)'],
  ['darkColour', '#12345'],
  ['corners', '4px'],
  ['font', 'Comic Sans'],
  ['website', 'javascript:alert(1)'],
  ['privacyUrl', 'data:text/html,x'],
  ['replyTo', 'a@example.com\r\nBcc: b@example.com'],
  ['greeting', 'x'.repeat(201)],
])('a bad %s is refused by name', async (field, value) => {
  await expect(owner.kits.save({ ...KIT, [field]: value })).rejects.toMatchObject(refusedAt(field));
});

test('a logo stays clear on light, gets a plate on dark, and lasts as long as its kit', async () => {
  const leaver = await accountsOn(server).newClient();
  const logoPath = await uploadLogo(leaver);
  const holders = async () => (await documents().get(MEDIA, idFor(logoPath))).holders ?? [];
  const alphaAtCentre = async (url: string) => {
    const centre = { left: 288, top: 96, width: 1, height: 1 };
    const pixel = sharp(await bytesOf(url)).extract(centre);
    return (await pixel.ensureAlpha().raw().toBuffer())[3];
  };

  const preview = await leaver.kits.prepareLogo(logoPath);
  const { logo } = await leaver.kits.save({ ...KIT, logoPath });
  expect(logo).toEqual({ ...preview, path: logoPath });
  expect([await alphaAtCentre(logo.url), await alphaAtCentre(logo.darkUrl)]).toEqual([0, 255]);
  expect((await fetch(logo.solidUrl)).headers.get('content-type')).toBe('image/png');
  expect((await leaver.kits.save({ font: 'lora' })).logo).toEqual(logo);
  expect(await holders()).toEqual(['kit']);
  await expect(owner.kits.save({ ...KIT, logoPath })).rejects.toThrow('somebody else');

  expect((await leaver.kits.save({ logoPath: '' })).logo).toBeUndefined();
  expect(await holders()).toEqual([]);

  await leaver.kits.save({ logoPath });
  await leaver.call('deleteAccount', {});
  expect(await readKit(documents(), leaver.userId, server.url)).toBeUndefined();
  expect((await fetch(logo.iconUrl)).status).toBe(404);
});

test('the look travels in what widgets fetch, and a change reaches the cached replies', async () => {
  const { storyId, playlistId, promotionId } = made;
  const cached = async (query: string) => (await fetch(`${server.url}/api/${query}`)).json();
  async function looks() {
    // Its instances cannot tell each other of a write, so a row is kept for some seconds.
    if (onFirebase) travelTo(Date.now() + MINUTE_MS);
    const replies = await Promise.all([
      cached(`getStory?storyId=${storyId}`),
      cached(`getPlaylist?playlistId=${playlistId}`),
      server.call('getPromotion', { promotionId }),
      server.call('getRecipient', { recipientId: owner.userId }),
    ]);
    return replies.map(({ result }) => result.kit);
  }

  expect(await looks()).toEqual(Array(4).fill(undefined));
  for (const colour of ['#0b6b4f', '#b3261e']) {
    const style = kitStyle(await owner.kits.save({ ...KIT, colour }));
    expect(style).toContain(`--_kit-primary:${colour};`);
    expect(await looks()).toEqual(Array(4).fill({ ownerId: owner.userId, style }));
  }
  expect((await owner.stories.preview(storyId)).kit).toBeDefined();
  await owner.kits.delete();
  expect(await looks()).toEqual(Array(4).fill(undefined));
});

test('visitors chat with the brand, and its account stays a person where it writes', async () => {
  const [visitor, other] = [server.newClient(), await accountsOn(server).newClient()];
  const peerOf = async (client) => (await client.call('listChats', {})).items[0].peerName;
  await owner.account.updateProfile({ name: 'Robin' });
  await visitor.auth.ensureUser();
  const { chatId } = await visitor.chats.send({ recipientId: owner.userId, message: 'Hello' });
  await owner.chats.send({ chatId, message: 'Welcome' });
  await owner.chats.send({ recipientId: other.userId, message: 'Hello' });

  await owner.kits.save({ ...KIT, greeting: 'Ask us anything' });
  expect([await peerOf(visitor), await peerOf(other)]).toEqual([KIT.name, 'Robin']);
  expect(await visitor.call('getRecipient', { recipientId: owner.userId })).toMatchObject({
    name: KIT.name,
    greeting: 'Ask us anything',
  });
  expect((await visitor.worlds.get(owner.userId)).name).toBe(KIT.name);
  expect((await owner.promotions.save({ name: 'Spring' })).brand).toBe(KIT.name);

  await owner.kits.delete();
  expect(await peerOf(visitor)).toBe('Robin');
});
