import type { Playback } from './playback.ts';

const VISIBLE_SHARE = 0.25;

/** Fine steps, because a player far larger than the window never shows much of itself. */
const THRESHOLDS = [0, 0.02, 0.05, 0.1, 0.15, 0.2, VISIBLE_SHARE];

function isInView({ intersectionRatio, intersectionRect }: IntersectionObserverEntry): boolean {
  return intersectionRatio >= VISIBLE_SHARE || intersectionRect.height > innerHeight / 2;
}

/** Holds playback while the tab is in the background or the player is scrolled away. */
export function holdWhileUnseen(
  element: Element,
  playback: Pick<Playback, 'hold'>,
  signal: AbortSignal,
): void {
  const { ownerDocument: document } = element;
  const followTab = (): void => playback.hold('hidden', document.visibilityState === 'hidden');
  document.addEventListener('visibilitychange', followTab, { signal });
  followTab();

  const observer = new IntersectionObserver(
    (entries) => playback.hold('offscreen', !entries.slice(-1).some(isInView)),
    { threshold: THRESHOLDS },
  );
  playback.hold('offscreen', true);
  observer.observe(element);
  signal.addEventListener('abort', () => observer.disconnect());
}
