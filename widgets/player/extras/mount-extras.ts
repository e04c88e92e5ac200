import type { StoryBundle } from '../../../sdk/model/bundle.ts';
import { showOnly } from '../../ui/dom.ts';
import { createDock } from './dock.ts';
import styles from './extras.css?inline';
import { setCovered } from './panel.ts';
import type { Surroundings } from './surroundings.ts';
import { followViewing } from './viewing.ts';

export { checkBundle } from './check-bundle.ts';
export { shareStory } from './share.ts';

/** Shows each story's calls to action in `layer`, and records what the viewer does. */
export function mountExtras(surroundings: Surroundings, layer: HTMLElement): void {
  const { player, host } = surroundings;
  if (host.signal.aborted) return;
  host.addStyles(styles);

  let shown: StoryBundle | undefined;
  let viewing: AbortController | undefined;

  function drawDock(): void {
    setCovered(surroundings, false);
    showOnly(layer, shown && createDock(surroundings, shown));
  }

  player.$settings.listen(({ t }, before) => t !== before?.t && drawDock());
  player.$state.subscribe(({ bundle, error }) => {
    const playable = bundle?.state === 'ready' && !error ? bundle : undefined;
    if (playable === shown) return;
    shown = playable;
    viewing?.abort();
    viewing = new AbortController();
    drawDock();
    if (playable) followViewing(surroundings, playable, viewing.signal);
  });
}
