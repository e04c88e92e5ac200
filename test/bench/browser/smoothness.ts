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
    // A waiting part has its first frame already, so no callback tells of that one's showing.
    const onReveal = () => {
      if (!this.matches('.shown') || this.readyState < this.HAVE_CURRENT_DATA) return;
      // The next frame draws it, and that is on screen when the one after begins.
      const note = (time) => notes.frames.push({ part: videos.indexOf(this), time });
      requestAnimationFrame(() => requestAnimationFrame(note));
    };
    if (!videos.includes(this)) {
      videos.push(this);
      new MutationObserver(onReveal).observe(this, { attributeFilter: ['class'] });
      this.requestVideoFrameCallback(onFrame);
    }
    return play.call(this);
  };

  window.notes = new Promise((resolve) =>
    addEventListener('storylens-slide', () => resolve(notes)),
  );
}

/** The longer of the two holds at the cut: the old part's last frame, and the new part's first. */
function gapBetweenParts(noted) {
  const frames = noted.toSorted((one, other) => one.time - other.time);
  const firstOfSecond = frames.findIndex(({ part }) => part !== frames[0].part);
  const [last, first, next] = frames.slice(firstOfSecond - 1).map(({ time }) => time);
  return Math.max(first - last, next - first);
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
