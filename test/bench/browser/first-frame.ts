import { inTurns, report } from '../measure.ts';
import { pageOf, withPartnerSite } from './pages.ts';
import { peerPages } from './peers.ts';

const ROUNDS = 7;

/** In the page: resolves with the time at which any video, in a shadow root or not, first has a frame. */
function awaitFirstFrame() {
  window.firstFrame = new Promise((resolve) => {
    const watch = (video) => video.requestVideoFrameCallback?.(resolve);
    addEventListener('loadstart', ({ target }) => watch(target), { capture: true });
    const { load } = HTMLMediaElement.prototype;
    HTMLMediaElement.prototype.load = function () {
      load.call(this);
      watch(this);
    };
  });
}

export const run = () =>
  withPartnerSite(async ({ owner, story, serve, visit }) => {
    const timeOf = (body: string) =>
      visit({ isSlow: true }, async (page) => {
        await page.addInitScript(awaitFirstFrame);
        await page.goto(serve('page.html', pageOf(body)), { waitUntil: 'commit' });
        return (await page.evaluate(() => window.firstFrame)) / 1000;
      });

    const snippet = owner.stories.snippet(story);
    // Whichever copy of the first part the player chooses there, the others get too.
    const videoUrl = await visit({ isSlow: true }, async (page) => {
      const request = page.waitForRequest(/\.mp4/);
      await page.goto(serve('page.html', pageOf(snippet)), { waitUntil: 'commit' });
      return (await request).url();
    });

    const peers = await peerPages(videoUrl, serve);
    const pages = Object.entries({
      'A bare video': `<video src="${videoUrl}" width="324" autoplay muted playsinline></video>`,
      Storylens: snippet,
      ...peers,
    });
    const times = await inTurns(
      ROUNDS,
      pages.map(
        ([, body]) =>
          () =>
            timeOf(body),
      ),
    );
    for (const [index, [name]] of pages.entries()) report(name, times[index], 's');
    const [, ours, ...others] = times;
    report('Ours to the best peer', ours / Math.min(...others), '×', { atMost: 0.95 });
  });
