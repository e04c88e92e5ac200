import { inTurns, report } from '../measure.ts';
import { pageOf, withPartnerSite } from './pages.ts';

const ROUNDS = 3;

/** In the page: notes layout shifts, long tasks, and when each video's first and last frames showed. */
function takeNotes() {
  const notes = { shift: 0, longestTask: 0, videos: [] };
  const observe = (type, note) =>
    new PerformanceObserver((list) => list.getEntries().forEach(note)).observe({ type });
  observe('layout-shift', ({ value }) => {
    notes.shift += value;
  });
  observe('longtask', ({ duration }) => {
    notes.longestTask = Math.max(notes.longestTask, duration);
  });

  const { play } = HTMLMediaElement.prototype;
  HTMLMediaElement.prototype.play = function () {
    const shown = {};
    const onFrame = (_now, { expectedDisplayTime, mediaTime }) => {
      if (mediaTime > 0 && this.checkVisibility({ visibilityProperty: true })) {
        shown.from ??= expectedDisplayTime;
        shown.until = expectedDisplayTime;
      }
      this.requestVideoFrameCallback(onFrame);
    };
    if (!notes.videos.some(([video]) => video === this)) {
      notes.videos.push([this, shown]);
      this.requestVideoFrameCallback(onFrame);
    }
    return play.call(this);
  };

  window.notes = new Promise((resolve) =>
    addEventListener('storylens-slide', () => {
      const [[, first], [, second]] = notes.videos;
      resolve({
        shift: notes.shift,
        longestTask: notes.longestTask,
        gap: second.from - first.until,
      });
    }),
  );
}

export const run = () =>
  withPartnerSite(async ({ owner, story, serve, visit }) => {
    const address = serve('page.html', pageOf(`${owner.stories.snippet(story)}<p>Text below.</p>`));
    const viewings = [];
    const gapInViewing = () =>
      visit({ isSlow: false }, async (page) => {
        await page.addInitScript(takeNotes);
        await page.goto(address);
        viewings.push(await page.evaluate(() => window.notes));
        return viewings.at(-1).gap;
      });

    const [gap] = await inTurns(ROUNDS, [gapInViewing]);
    const worst = (name: string) => Math.max(...viewings.map((viewing) => viewing[name]));
    report('Layout shift', worst('shift'), '', { atMost: 0 });
    report('Longest task over 50 ms', worst('longestTask'), 'ms', { atMost: 0 });
    report("From one part's last frame to the next's first", gap, 'ms', { atMost: 50 });
  });
