import { once } from 'node:events';
import { createServer } from 'node:http';
import { test as base, expect, type Locator, type Page } from '@playwright/test';
import { onFirebase } from '../support/backend.ts';
import { makeTemporaryFolder } from '../support/folders.ts';
import { bytesOf } from '../support/media-fixtures.ts';
import { launchServer } from '../support/server-process.ts';

async function startServer(args: string[] = []) {
  const folder = makeTemporaryFolder();
  const env = { STORYLENS_RATE_LIMITS: 'off' };
  let server = await launchServer(folder.path, args, env);
  const { url, printed } = server;

  return {
    url,
    printed,
    async restart() {
      await server.stop();
      server = await launchServer(folder.path, args, { ...env, PORT: new URL(url).port });
    },
    async stop() {
      await server.stop();
      folder.remove();
    },
  };
}

async function startDemo() {
  const { url, printed, stop } = await startServer(['--demo']);
  const [, partnerUrl] = await printed(/Partner page +(\S+)/);
  return { ...(await (await fetch(`${url}/dev/demo`)).json()), url, partnerUrl, stop };
}

async function startOtherSite() {
  const pages: { html: string; headers: object }[] = [];
  const server = createServer((request, response) => {
    const { html = '', headers } = pages[Number(request.url.slice(1))] ?? {};
    response.writeHead(200, { 'content-type': 'text/html; charset=utf-8', ...headers }).end(html);
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');

  return {
    /** Serves a page with this body, and gives its address. */
    publish(body: string, headers = {}) {
      const head = '<meta name="viewport" content="width=device-width"><title>Another site</title>';
      pages.push({
        html: `<!doctype html><html lang="en">${head}<main><h1>Another site</h1>${body}</main>`,
        headers,
      });
      return `http://127.0.0.1:${server.address().port}/${pages.length - 1}`;
    },
    close: () => server.close().closeAllConnections(),
  };
}

const leavesMachine = (url: string) => /^https?:\/\/(?!(localhost|127\.0\.0\.1):)/.test(url);

function runsFor(start, end) {
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  return async ({}, provide) => {
    const running = await start();
    await provide(running);
    await end(running);
  };
}

export const test = base.extend({
  demo: [runsFor(startDemo, (demo) => demo.stop()), { scope: 'worker' }],
  /** In production mode, for one test. */
  ownServer: runsFor(startServer, (server) => server.stop()),
  otherSite: runsFor(startOtherSite, (site) => site.close()),

  /** Whatever a test does, nothing may be thrown into a page or break its policy. */
  context: async ({ context }, provide) => {
    const faults: string[] = [];
    context.on('weberror', (fault) => faults.push(fault.error().message));
    context.on(
      'console',
      (message) =>
        /Content Security Policy|Trusted/.test(message.text()) && faults.push(message.text()),
    );
    if (onFirebase)
      context.on(
        'request',
        (request) => leavesMachine(request.url()) && faults.push(request.url()),
      );
    await provide(context);
    expect(faults).toEqual([]);
  },
});

/** Headers for a page that enforces Trusted Types, and allows only these kinds of request to the host. */
export function strictPolicy(
  host: string,
  kinds = ['script', 'connect', 'img', 'media'],
  moreToConnectTo: string[] = [],
) {
  const sources = kinds.map((kind) =>
    [`${kind}-src`, host, ...(kind === 'connect' ? moreToConnectTo : [])].join(' '),
  );
  const rules = ["default-src 'none'", "require-trusted-types-for 'script'", ...sources];
  return { 'content-security-policy': rules.join('; ') };
}

export async function expectVideoPlays(player: Locator) {
  await expect(player).toHaveAttribute('state', 'ready');
  await expect
    .poll(() => player.locator('video.shown').evaluateAll(([video]) => video?.currentTime ?? 0))
    .toBeGreaterThan(0.1);
}

/** For a text that passes by itself. Gives a function that lists all that an element has said since. */
export async function recordTexts(element: Locator) {
  const texts = await element.evaluateHandle((node) => {
    const said = [];
    const changes = { subtree: true, childList: true, characterData: true };
    new MutationObserver(() => said.push(node.textContent)).observe(node, changes);
    return said;
  });
  return () => texts.jsonValue();
}

export async function choose(page: Page, label: string, ...files: File[]) {
  const payloads = files.map(async (file) => ({
    name: file.name,
    mimeType: file.type,
    buffer: await bytesOf(file),
  }));
  await page.getByLabel(label).setInputFiles(await Promise.all(payloads));
}

export function press(page: Page, name: string) {
  return page.getByRole('button', { name, exact: true }).click();
}

/** Holds back the requests that match, until the returned function is called. */
export async function holdBack(page: Page, pattern: RegExp) {
  let release: () => void;
  const released = new Promise<void>((resolve) => {
    release = resolve;
  });
  await page.route(pattern, (route) => released.then(() => route.continue()));
  return release;
}

export function goToStep(page: Page, name: string) {
  return page.getByRole('navigation', { name: 'Steps' }).getByRole('button', { name }).click();
}
