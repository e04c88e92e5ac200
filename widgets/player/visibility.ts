import type { Playback } from './playback.ts';

const VISIBLE_SHARE = 0.25;

/** Holds playback while the tab is in the background or the player is scrolled away. */
export function holdWhileUnseen(element: Element, playback: Playback, signal: AbortSignal): void {
  const followTab = (): void => playback.hold('hidden', document.visibilityState === 'hidden');
  document.addEventListener('visibilitychange', followTab, { signal });
  followTab();

  const observer = new IntersectionObserver(
    (entries) =>
      playback.hold('offscreen', (entries.at(-1)?.intersectionRatio ?? 0) < VISIBLE_SHARE),
    { threshold: [0, VISIBLE_SHARE] },
  );
  playback.hold('offscreen', true);
  observer.observe(element);
  signal.addEventListener('abort', () => observer.disconnect());
}
