import { sumOf } from '../../../sdk/model/reports/sum.ts';
import type { StoryBundle } from '../../../sdk/model/stories/bundle.ts';
import type { PlayerContext } from '../player-context.ts';
import { record } from './recording.ts';
import { tallyFor } from './tallies.ts';

/** A story that scrolls past has not been watched. */
const VIEW_AFTER_MS = 1000;
const LOOK_EVERY_MS = 250;

function isSticker(target: EventTarget): boolean {
  return Boolean((target as Partial<Element>).part?.contains('sticker'));
}

/** Announces and counts each stage of a viewing once, however often the story loops or is replayed. */
export function followViewing(
  context: PlayerContext,
  { id: storyId, slides }: StoryBundle,
  signal: AbortSignal,
): void {
  const { player, host, element } = context;
  const { playback } = player;
  const tally = tallyFor(element, storyId);
  const { ahead } = tally;
  let viewTimer: ReturnType<typeof setTimeout> | undefined;
  let progressTimer: ReturnType<typeof setInterval> | undefined;

  /** Each slide once, and only as part of a view. */
  function countSlides(furthest: number): void {
    for (; tally.isViewCounted && tally.slide < furthest; tally.slide++) {
      const [from, slide] = slides.slice(tally.slide).map(({ id }) => id);
      if (slide) record(context, 'addSlideView', { from, slide });
    }
  }

  function view(): void {
    const source = element.getAttribute('via') ?? undefined;
    tally.isViewCounted ||= record(context, 'addMyStory', { source, slide: slides[0]?.id });
    if (element.mode === 'lens') tally.isLensCounted ||= record(context, 'addLensView', {});
    countSlides(playback.$state.get().slide);
    if (tally.isViewed) return;
    tally.isViewed = true;
    host.emit('view', { storyId });
  }

  function reach(percent: number): void {
    while (ahead[0] && ahead[0] <= percent && !signal.aborted) {
      const quarter = ahead[0];
      ahead.shift();
      host.emit('progress', { storyId, percent: quarter });
    }
  }

  function secondsBefore(slide: number): number {
    return sumOf(slides.slice(0, slide).map(({ duration }) => duration));
  }

  function lookAtProgress(): void {
    if (!tally.isViewed) return;
    view();
    const seconds = secondsBefore(playback.$state.get().slide) + playback.time();
    reach((100 * seconds) / secondsBefore(slides.length));
  }

  function complete(): void {
    view();
    reach(100);
    if (signal.aborted) return;
    const last = slides.length - 1;
    countSlides(last);
    tally.isCompletionCounted ||= record(context, 'addCompletion', { slide: slides[last]?.id });
  }

  function stopTimers(): void {
    clearTimeout(viewTimer);
    clearInterval(progressTimer);
  }

  const stop = playback.$state.subscribe(({ phase, slide }) => {
    stopTimers();
    countSlides(slide);
    if (phase !== 'playing') return;
    viewTimer = setTimeout(view, VIEW_AFTER_MS);
    progressTimer = setInterval(lookAtProgress, LOOK_EVERY_MS);
  });
  signal.addEventListener('abort', () => {
    stop();
    stopTimers();
  });

  // Capturing, so that the page hears of the view and the progress before what caused them.
  const on = (name: string, listener: () => void): void =>
    element.addEventListener(`storylens-${name}`, listener, { signal, capture: true });
  on('complete', complete);
  on('share', () => record(context, 'addShare', {}));
  // Somebody who acts on a story has seen it, however briefly.
  for (const name of ['touchpoint', 'social', 'product', 'share']) on(name, view);
  // An answer to a poll fires no event, and holds the slide before its first second is over.
  element.addEventListener('click', (event) => event.composedPath().some(isSticker) && view(), {
    signal,
    capture: true,
  });
  if (playback.$state.get().phase === 'ended') complete();
}
