import http from 'node:http';
import https from 'node:https';
import { describe, expect, test } from 'vitest';
import { SAMPLE_OWNER } from '../../server/demo/sample-catalogue.ts';
import { writeAccount } from '../../server/demo/sample-people.ts';
import { addSampleWebhook } from '../../server/demo/sample-webhook.ts';
import { signedInClient } from '../support/accounts.ts';
import { publishStory } from '../support/stories.ts';
import { serverForTests } from '../support/test-server.ts';
import { startReceiver } from '../support/webhook-receiver.ts';

/** Unlike `fetch`, this can name any host while it talks to loopback. */
function ask(origin: string, path: string, headers = {}) {
  const { protocol, port } = new URL(origin);
  const options = {
    host: '127.0.0.1',
    port,
    path,
    headers,
    rejectUnauthorized: false,
    agent: false,
  };
  return new Promise((resolve, reject) => {
    const request = (protocol === 'https:' ? https : http).get(options, async (response) => {
      const certificate = response.socket.getPeerCertificate?.();
      const body = Buffer.concat(await response.toArray()).toString();
      resolve({ status: response.statusCode, headers: response.headers, body, certificate });
    });
    request.on('error', reject);
  });
}

describe('the demo', () => {
  const server = serverForTests({ demo: {} });

  test('lets no other site read /dev', async () => {
    const { status, headers } = await ask(server.url, '/dev/demo', {
      origin: 'https://shop.example',
    });
    expect([status, headers['access-control-allow-origin']]).toEqual([200, undefined]);
  });

  test("sends the sample owner's webhooks to its partner's site, wherever that was before", async () => {
    const { services } = server.running;
    await services.documents.transact(async (transaction) =>
      writeAccount(transaction, SAMPLE_OWNER),
    );
    const former = await startReceiver();
    const formerUrl = `http://localhost:${former.port}`;
    services.policy.webhookOrigins.push(formerUrl);
    const { id } = await addSampleWebhook(services, server.url, formerUrl);
    await server.restart();

    const owner = await signedInClient(server.url, SAMPLE_OWNER.email);
    expect((await owner.webhooks.sendTest(id)).attempts).toMatchObject([{ status: 204 }]);
    former.close();
  });

  test.each([
    { host: 'rebound.example' },
    { 'x-forwarded-for': '192.0.2.1' },
    { forwarded: 'for=192.0.2.1' },
  ])('keeps /dev from a request with %j, however it is spelt', async (headers) => {
    for (const path of ['/dev/demo', '/%64ev/demo', '/dev/demo?key=']) {
      expect((await ask(server.url, path, headers)).status).toBe(403);
    }
  });
});

describe('shared through a forwarded address', () => {
  const server = serverForTests({ demo: { share: 'https://tunnel.example' } });
  const forwarded = { host: 'tunnel.example', 'x-forwarded-for': '192.0.2.1' };

  test('the key opens it, moves to a cookie, and leaves the address', async () => {
    const { origin, search } = new URL(server.running.demo.shareUrl);
    expect(origin).toBe('https://tunnel.example');
    for (const path of ['/', '/?key=wrong', '/dev/demo'])
      expect((await ask(server.url, path, forwarded)).status).toBe(403);

    const welcome = await ask(server.url, `/${search}`, { ...forwarded, accept: 'text/html' });
    expect([welcome.status, welcome.headers.location]).toEqual([302, '/']);
    const cookie = welcome.headers['set-cookie'][0].split(';')[0];
    expect((await ask(server.url, '/dev/demo', { ...forwarded, cookie })).status).toBe(200);

    const { id: storyId } = await publishStory(server.newClient());
    const story = await ask(server.url, `/api/getStory?storyId=${storyId}`, forwarded);
    expect(JSON.parse(story.body).result.poster.url).toMatch(/^https:\/\/tunnel\.example\/media\//);
  });
});

describe('shared on the local network', () => {
  const server = serverForTests({ demo: { share: true } });

  test("it speaks HTTPS for this machine's address, to whoever has the key", async () => {
    const { origin, host, hostname, search } = new URL(server.running.demo.shareUrl);
    const stranger = await ask(origin, '/', { host });
    expect([stranger.status, stranger.certificate.subjectaltname]).toEqual([
      403,
      `IP Address:${hostname}`,
    ]);

    expect((await ask(origin, `/dev/demo${search}`, { host })).status).toBe(200);

    const { id: storyId } = await publishStory(server.newClient());
    const story = await ask(origin, `/api/getStory?storyId=${storyId}`, { host });
    expect(JSON.parse(story.body).result.url).toBe(`${origin}/stories/story/${storyId}`);
  });
});
