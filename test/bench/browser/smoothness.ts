import { inTurns, report } from '../measure.ts';
import { pageOf, withPartnerSite } from './pages.ts';

const ROUNDS = 5;

/** In the page: notes layout shifts, long tasks, and each new frame of video that can be seen. */
function takeNotes() {
  const notes = { shift: 0, longestTask: 0, frames: [] };
  const observe = (type, note) =>
    new PerformanceObserver((list) => list.getEntries().forEach(note)).observe({ type });
  observe('layout-shift', ({ value }) => {
    notes.shift += value;
  });
  observe('longtask', ({ duration }) => {
    notes.longestTask = Math.max(notes.longestTask, duration);
  });

  const videos = [];
  const { play } = HTMLMediaElement.prototype;
  HTMLMediaElement.prototype.play = function () {
    const onFrame = (_now, { expectedDisplayTime: time }) => {
      if (this.checkVisibility({ visibilityProperty: true }))
        notes.frames.push({ part: videos.indexOf(this), time });
      this.requestVideoFrameCallback(onFrame);
    };
    if (!videos.includes(this)) {
      videos.push(this);
      this.requestVideoFrameCallback(onFrame);
    }
    return play.call(this);
  };

  window.notes = new Promise((resolve) =>
    addEventListener('storylens-slide', () => resolve(notes)),
  );
}

function gapBetweenParts(frames) {
  const firstOfSecond = frames.findIndex(({ part }) => part !== frames[0].part);
  return frames[firstOfSecond].time - frames[firstOfSecond - 1].time;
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
        return gapBetweenParts(viewings.at(-1).frames);
      });

    const [gap] = await inTurns(ROUNDS, [gapInViewing]);
    const worst = (name: string) => Math.max(...viewings.map((viewing) => viewing[name]));
    report('Layout shift', worst('shift'), '', { atMost: 0 });
    report('Longest task over 50 ms', worst('longestTask'), 'ms', { atMost: 0 });
    report("From one part's last frame to the next's first", gap, 'ms', { atMost: 50 });
  });
