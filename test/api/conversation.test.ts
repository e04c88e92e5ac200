import { afterEach, expect, test, vi } from 'vitest';
import { generateId } from '../../sdk/model/documents/ids.ts';
import { onFirebase } from '../support/backend.ts';
import { writeBrand } from '../support/brands.ts';
import { peopleOn } from '../support/chats.ts';
import { serverForTests } from '../support/test-server.ts';

const server = serverForTests({ env: { STORYLENS_RATE_LIMITS: 'off' } });
const people = peopleOn(server);
const realFetch = fetch;
const opened = [];

afterEach(() => {
  vi.restoreAllMocks();
  for (const conversation of opened.splice(0)) conversation.close();
});

function open(recipientId: string, client = server.newClient()) {
  const conversation = client.chats.open({ recipientId });
  opened.push(conversation);
  const state = () => conversation.$state.get();
  return { client, conversation, state, texts: () => state().messages?.map((m) => m.message) };
}

const numbered = (count: number) => Array.from({ length: count }, (_, index) => `${index + 1}`);

test('a message whose reply was lost is sent again, once, and ahead of later ones', async () => {
  const creator = await people.guest();
  const { conversation, state, texts } = open(creator.userId);
  const cut = vi.spyOn(globalThis, 'fetch').mockImplementation(async (url, request) => {
    const response = await realFetch(url, request);
    return `${url}`.endsWith('sendMessage') ? Promise.reject(new TypeError()) : response;
  });

  for (const message of numbered(3)) conversation.send({ message });
  expect(state().outgoing).toHaveLength(3);
  await expect.poll(() => state().stalled).toBe(true);
  cut.mockRestore();
  conversation.retry();

  await expect.poll(texts).toEqual(numbered(3));
  expect(state().outgoing).toEqual([]);
  expect(await creator.texts((await creator.chats())[0].id)).toEqual(numbered(3));
});

// It cuts the server's event stream, which the SDK does not use on Firebase.
test.skipIf(onFirebase)(
  'it catches up on more than a page that arrived while the connection was down',
  async () => {
    const creator = await people.guest();
    let line = new AbortController();
    vi.spyOn(globalThis, 'fetch').mockImplementation((url, request) => {
      if (!`${url}`.includes('/live')) return realFetch(url, request);
      return realFetch(url, { ...request, signal: AbortSignal.any([request.signal, line.signal]) });
    });
    const { client, conversation, state, texts } = open(creator.userId);
    conversation.send({ message: '1' });
    await expect.poll(texts).toEqual(['1']);

    line.abort();
    const guest = { userId: await client.auth.ensureUser() };
    for (const message of numbered(70).slice(1)) await creator.write(guest, message);
    await expect.poll(() => state().error?.code).toBe('unavailable');
    line = new AbortController();
    await expect.poll(texts).toEqual(numbered(70));

    const later = open(creator.userId, client);
    await expect.poll(later.texts).toEqual(numbered(70).slice(40));
    await later.conversation.loadOlder();
    expect(later.texts()).toEqual(numbered(70).slice(10));

    await client.auth.signOut();
    await expect.poll(texts).toEqual([]);
  },
);

test("what waits in a brand's outbox is not sent in the person's name", async () => {
  const [client, recipient] = [server.newClient(), await people.guest()];
  const roles = { [await client.auth.ensureUser()]: 'agent' };
  const { documents } = server.running.services;
  const brandId = await documents.transact(async (one) => writeBrand(one, roles));
  const [ofBrand, own] = [client.forBrand(brandId), client].map((one) =>
    open(recipient.userId, one),
  );

  ofBrand.conversation.send({ message: 'From the brand' });
  own.conversation.send({ message: 'From me' });
  expect(own.state().outgoing).toHaveLength(1);
  const previews = async () =>
    (await recipient.chats()).map(({ peerId, preview }) => [peerId === brandId, preview]).sort();
  await expect.poll(previews).toEqual([
    [false, 'From me'],
    [true, 'From the brand'],
  ]);
});

test('a refused message keeps its text and its reason, and holds up no other', async () => {
  const creator = await people.guest();
  const toNobody = open(generateId());
  const toCreator = open(creator.userId, toNobody.client);
  toNobody.conversation.send({ message: 'Lost?' });
  toCreator.conversation.send({ message: 'Next' });

  await expect.poll(toCreator.texts).toEqual(['Next']);
  expect(toNobody.state().outgoing).toMatchObject([
    { input: { message: 'Lost?' }, refusal: 'This person cannot be found. They may have left.' },
  ]);
});
