import { inTurns, report } from '../measure.ts';
import { pageOf, withPartnerSite } from './pages.ts';
import { peerPages } from './peers.ts';

const ROUNDS = 9;

/** In the page: resolves with the time at which a video that has a frame can first be seen. */
function awaitFirstFrame() {
  const drawn = new WeakSet();
  const watch = ({ target }) => target.requestVideoFrameCallback(() => drawn.add(target));
  addEventListener('loadstart', watch, { capture: true });

  const isSeen = (video) =>
    (drawn.has(video) || video.readyState >= video.HAVE_CURRENT_DATA) &&
    video.offsetWidth > 0 &&
    video.checkVisibility({ visibilityProperty: true });

  window.firstFrame = new Promise((resolve) => {
    (function look() {
      const root = document.querySelector('storylens-player')?.shadowRoot ?? document;
      if ([...root.querySelectorAll('video')].some(isSeen)) resolve(performance.now());
      else requestAnimationFrame(look);
    })();
  });
}

export const run = () =>
  withPartnerSite(async ({ owner, story, serve, visit }) => {
    const { slides } = await owner.call('getStory', { storyId: story.id });
    const [{ url: videoUrl, lightUrl }] = slides[0].parts;

    const timeOf = (body: string) =>
      visit({ isSlow: true }, async (page) => {
        const requested = [];
        page.on('request', (request) => requested.push(request.url()));
        await page.addInitScript(awaitFirstFrame);
        await page.goto(serve('page.html', pageOf(body)), { waitUntil: 'commit' });
        const time = await page.evaluate(() => window.firstFrame);
        if (requested.includes(lightUrl)) throw new Error('All must play the same file.');
        return time / 1000;
      });

    const pages = Object.entries({
      'A bare video': `<video src="${videoUrl}" width="324" autoplay muted playsinline></video>`,
      Storylens: owner.stories.snippet(story),
      ...(await peerPages(videoUrl, serve)),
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
