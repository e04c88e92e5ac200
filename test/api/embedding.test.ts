import { beforeAll, expect, test } from 'vitest';
import type { Client } from '../../sdk/index.ts';
import { generateId } from '../../sdk/model/ids.ts';
import { promotionsOn } from '../support/promotions.ts';
import { publishStory } from '../support/stories.ts';
import { serverForTests } from '../support/test-server.ts';

const server = serverForTests({ demo: {} });
const { run } = promotionsOn(server);
const [SHOP, STRANGER] = ['https://www.shop.example', 'https://stranger.example'];
let owner: Client;
let promotionId: string;
let storyId: string;

beforeAll(async () => {
  ({ owner, promotionId } = await run({}, {}));
  ({ id: storyId } = await publishStory(owner, { name: '<b>Tea</b> "time"' }));
  await owner.account.setEmbedOrigins([' *.Shop.example/ ', 'https://*.shop.example']);
});

async function outcomesFrom(origin?: string) {
  const headers = origin ? { origin } : {};
  const { idToken: token } = await server.newGuest({ headers });
  const replies = [
    await server.call('getStory', { storyId }, { headers }),
    await fetch(`${server.url}/api/getStory?storyId=${storyId}`, { headers }),
    await server.call('getScene', { storyId }, { headers }),
    await server.call('getPromotion', { promotionId }, { headers }),
    await server.call('enterPromotion', { promotionId, entryId: generateId() }, { headers, token }),
  ];
  return replies.map(({ status }) => status).join(' ');
}

const frame = (path: string, site?: string) =>
  fetch(`${server.url}/frame/${path}`, { headers: site ? { referer: `${site}/` } : {} });

test('a list is stored clean, and a bad line is named and changes nothing', async () => {
  await expect(owner.account.setEmbedOrigins(['blog.example', 'shop'])).rejects.toMatchObject({
    details: { field: 'origins.1' },
    message: expect.stringContaining('“shop” is not a site'),
  });
  expect((await owner.call('getAccount', {})).embedOrigins).toEqual(['https://*.shop.example']);
});

test('only listed sites and the host get the story and the promotion, and others are told why', async () => {
  expect(await outcomesFrom(SHOP)).toBe('200 200 200 200 200');
  expect(await outcomesFrom()).toBe('200 200 200 200 200');
  expect(await outcomesFrom(STRANGER)).toBe('403 403 403 403 403');

  const { error } = await server.call('getStory', { storyId }, { headers: { origin: STRANGER } });
  expect(error.message).toMatch(/^https:\/\/stranger\.example is not allowed to show this/);
});

test("a shared cache cannot hand one site's answer to another", async () => {
  const { headers } = await fetch(`${server.url}/api/getStory?storyId=${storyId}`);
  expect(headers.get('vary')).toContain('Origin');
});

test('a frame may stand on listed sites alone, and tells any other why', async () => {
  for (const path of [`story/${storyId}`, `promotion/${promotionId.replace('.', '/')}`]) {
    for (const site of [SHOP, undefined]) {
      const { status, headers } = await frame(path, site);
      expect([status, headers.get('x-frame-options')]).toEqual([200, null]);
      expect(headers.get('content-security-policy')).toMatch(
        /frame-ancestors 'self' https:\/\/\*\.shop\.example$/,
      );
    }
    const refused = await frame(path, STRANGER);
    expect(refused.headers.get('content-security-policy')).not.toContain('frame-ancestors');
    expect([refused.status, await refused.text()]).toEqual([
      403,
      expect.stringContaining(`${STRANGER} is not allowed`),
    ]);
  }
});

test("a frame takes only its widget's options, as text", async () => {
  const page = await (await frame(`story/${storyId}?loop&code="><i>&host=x&onclick=y`)).text();
  expect(page).toContain('<title>&lt;b&gt;Tea&lt;/b&gt; &quot;time&quot;</title>');
  expect(page).toContain(
    `<storylens-player story="${storyId}" loop="" code="&quot;&gt;&lt;i&gt;">`,
  );

  const unknown = await frame('story/%22%3E');
  expect([unknown.status, await unknown.text()]).toEqual([
    404,
    expect.stringContaining('story="&quot;&gt;"'),
  ]);
});

test('an empty list lets every site in again', async () => {
  await owner.account.setEmbedOrigins([]);
  expect(await outcomesFrom(STRANGER)).toBe('200 200 200 200 200');
  const { headers } = await frame(`story/${storyId}`, STRANGER);
  expect(headers.get('content-security-policy')).not.toContain('frame-ancestors');
});
