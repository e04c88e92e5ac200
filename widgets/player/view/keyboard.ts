import { isRightToLeft } from '../../element/direction.ts';
import type { Player } from '../player.ts';

export function handleKey(event: KeyboardEvent, frame: Element, player: Player): void {
  const { playback } = player;
  const [left, right] = isRightToLeft(frame)
    ? (['next', 'previous'] as const)
    : (['previous', 'next'] as const);

  const actions: Record<string, () => void> = {
    arrowleft: () => playback[left](),
    arrowright: () => playback[right](),
    home: () => playback.goTo(0),
    k: () => playback.toggle(),
    m: () => playback.toggleMuted(),
    c: () => player.toggleCaptions(),
    // On a button, the space bar presses that button.
    ...(event.target === frame && { ' ': () => playback.toggle() }),
  };

  const action = actions[event.key.toLowerCase()];
  if (!action || event.ctrlKey || event.metaKey || event.altKey) return;
  event.preventDefault();
  event.stopPropagation();
  action();
}
