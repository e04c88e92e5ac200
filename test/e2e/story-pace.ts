import type { BrowserContext, Page } from '@playwright/test';

// A story that plays on changes the page under a test: on a busy machine it reaches its next slide,
// or its end, between two steps. So each video starts as usual and then stands still.

const RUNS = 'storylens-test: stories run';

export function holdStories(context: BrowserContext) {
  return context.addInitScript((runs) => {
    const STARTED_SECONDS = 0.15;

    function holdOnceStarted({ target: video }) {
      const isStory = /\/(media|openings)\//.test(video.currentSrc);
      if (!isStory || window[Symbol.for(runs)]) return;
      video.playbackRate = video.currentTime > STARTED_SECONDS ? 0 : 1;
    }

    // A video's events do not leave its shadow root.
    const { play } = HTMLMediaElement.prototype;
    HTMLMediaElement.prototype.play = function () {
      this.addEventListener('timeupdate', holdOnceStarted);
      return play.call(this);
    };
  }, RUNS);
}

/** For a test of what happens as a story plays on. It holds from the next page that is opened. */
export async function letStoriesRun(page: Page) {
  await page.addInitScript((runs) => Object.assign(window, { [Symbol.for(runs)]: true }), RUNS);
}
