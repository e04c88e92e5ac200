import { gzipSync } from 'node:zlib';
import { storyRowSnippet } from '../../../sdk/model/links/snippets.ts';
import { translateWith } from '../../../sdk/model/messages/translate.ts';
import { makePicture } from '../../support/media-fixtures.ts';
import { publishStory } from '../../support/stories.ts';
import { median, report } from '../measure.ts';
import { publishSample } from '../sample-story.ts';
import { pageOf, withPartnerSite } from './pages.ts';

const ROUNDS = 5;
const PHONE = { isSlow: true, hasTouch: true, isMobile: true };

/** As many as lie in the phone's width, and within the margin that the row loads ahead. */
const IN_SIGHT = 6;

/** In the page: times from an event of that name until a frame of that story's video has been drawn. */
function timeToFrame([eventName, storyId]) {
  const { shadowRoot } = document.querySelector('storylens-story-row');
  const shownVideo = () =>
    shadowRoot
      .querySelector(`dialog[open] [story="${storyId}"]:not([inert])`)
      ?.shadowRoot.querySelector('video.shown');
  const isSeen = (video) =>
    video?.readyState >= 2 && !video.paused && video.checkVisibility({ visibilityProperty: true });

  window.timed = new Promise((resolve) => {
    function look(start: number) {
      const finish = () => resolve(performance.now() - start);
      // The first task after an animation frame runs once that frame has been painted. A timer
      // would also wait for whatever else is queued, and for further frames.
      if (isSeen(shownVideo())) scheduler.postTask(finish, { priority: 'user-blocking' });
      else requestAnimationFrame(() => look(start));
    }
    const begin = ({ timeStamp }) => requestAnimationFrame(() => look(timeStamp));
    addEventListener(eventName, begin, { capture: true, once: true });
  });
}

/** In the page. */
function hasPrefetched() {
  const row = document.querySelector('storylens-story-row').shadowRoot;
  const videos = [...row.querySelectorAll('storylens-player')].map(({ shadowRoot }) =>
    shadowRoot.querySelector('video.shown'),
  );
  return videos.length === 2 && videos.every((video) => video?.readyState === 4);
}

export const run = () =>
  withPartnerSite(async ({ url, owner, story, serve, visit, untilIdle }) => {
    const storyIds = [story.id, (await publishSample(owner)).id];
    const poster = await makePicture();
    while (storyIds.length < 50) storyIds.push((await publishStory(owner, { poster })).id);
    await untilIdle();

    async function pageWith(count: number) {
      const playlist = { name: `${count}`, storyIds: storyIds.slice(0, count) };
      const source = { playlistId: (await owner.playlists.save(playlist)).id };
      const snippet = storyRowSnippet(translateWith(), url, source, owner.userId);
      return serve(`${count}.html`, pageOf(snippet));
    }
    const [short, long] = [await pageWith(IN_SIGHT), await pageWith(50)];

    /** All that a page fetches under Save Data. */
    const costOf = (address: string) =>
      visit(PHONE, async (page) => {
        await page.addInitScript(() =>
          Object.defineProperty(navigator, 'connection', { value: { saveData: true } }),
        );
        const responses = [];
        page.on('response', (response) => responses.push(response));
        await page.goto(address);
        await page.locator('storylens-story-row img[src]').first().waitFor();
        await page.waitForTimeout(3000);
        const ofType = (type: string) =>
          responses.filter((it) => it.request().resourceType() === type);
        const [, ...code] = await Promise.all(ofType('script').map((script) => script.body()));
        return {
          bytes: code.reduce((sum, body) => sum + gzipSync(body).length, 0),
          calls: ofType('fetch').length,
          pictures: ofType('image').length,
          videos: ofType('media').length,
        };
      });
    const [few, many] = [await costOf(short), await costOf(long)];
    report('Code beyond the loader', many.bytes / 1000, 'KB', { atMost: 8 });
    report('Calls', many.calls, '', { atMost: 1 });
    report('Videos fetched under Save Data', many.videos, '', { atMost: 0 });
    report('Pictures that a row of 50 fetches', many.pictures, '', { atMost: few.pictures });

    const watch = () =>
      visit(PHONE, async (page) => {
        await page.goto(long);
        await page.locator('storylens-story-row[state=ready]').waitFor();
        await page.waitForFunction(hasPrefetched, undefined, { polling: 200 });

        await page.evaluate(timeToFrame, ['pointerup', storyIds[0]]);
        await page.touchscreen.tap(55, 50);
        const toFirst = await page.evaluate(() => window.timed);

        await page.waitForTimeout(1500);
        await page.evaluate(timeToFrame, ['storylens-complete', storyIds[1]]);
        await page.locator('storylens-player:not([inert])').evaluate((player) => player.goTo(1));
        return [toFirst, await page.evaluate(() => window.timed)];
      });
    const rounds = [];
    while (rounds.length < ROUNDS) rounds.push(await watch());
    const [toFirst, toNext] = [0, 1].map((index) => median(rounds.map((times) => times[index])));
    report('From a tap to the first frame', toFirst, 'ms', { atMost: 300 });
    report('From one story’s end to the next’s first frame', toNext, 'ms', { atMost: 100 });
  });
