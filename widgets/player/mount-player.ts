import type { StoryBundle } from '../../sdk/model/bundle.ts';
import { bundlesOf } from '../../sdk/stories/bundles.ts';
import { backendOf } from '../element/host-backend.ts';
import type { Widget, WidgetHost } from '../element/widget.ts';
import { BASE_STYLES } from '../ui/base-styles.ts';
import { create } from '../ui/dom.ts';
import { DoubleStage, type StageEvent } from './double-stage.ts';
import { listenForGestures } from './gestures.ts';
import { lensSwitch } from './lens-switch.ts';
import type { Playback } from './playback.ts';
import { Player } from './player.ts';
import type { PlayerElement, PlayerEvents } from './player-element.ts';
import { reportState } from './report-state.ts';
import { shareStory } from './share.ts';
import styles from './view/player.css?inline';
import { createPlayerView } from './view/player-view.ts';
import { holdWhileUnseen } from './visibility.ts';

export interface MountedPlayer extends Widget {
  playback: Playback;
  play(): void;
}

/** Joins the player's parts to each other and to their element. */
export function mountPlayer(host: WidgetHost<PlayerEvents>, element: PlayerElement): MountedPlayer {
  const stage = new DoubleStage();
  const player = new Player(stage);
  const { playback } = player;

  const stageHandlers: Record<StageEvent, () => void> = {
    ended: () => playback.clipEnded(),
    starved: () => playback.setStarved(true),
    fed: () => playback.setStarved(false),
    paused: () => playback.pause(),
    resumed: () => playback.play(),
    failed: () => player.mediaFailed(),
  };
  stage.onEvent = (event) => stageHandlers[event]();

  listenForGestures(stage.element, {
    onStep: (step) => (playback.$state.get().phase === 'idle' ? playback.play() : playback[step]()),
    onHold: (held) => playback.hold('pressed', held),
  });
  holdWhileUnseen(element, playback, host.signal);
  host.signal.addEventListener('abort', () => player.close());

  function share(bundle: StoryBundle): void {
    if (host.emit('share', { url: bundle.url }, true)) void shareStory(bundle, player);
  }
  host.addStyles(BASE_STYLES + styles);
  const extras = create('div');
  host.root.replaceChildren(createPlayerView(player, stage.element, extras, share));
  // After the view, so that a page which hears of a change finds it drawn.
  reportState(player, host, element);

  // Nothing in them is needed for the first frame, and the story plays on if they cannot be fetched.
  const stopWaiting = playback.$state.listen(({ phase }) => {
    if (phase !== 'playing' && phase !== 'ended') return;
    stopWaiting();
    import('./extras/mount-extras.ts').then(
      ({ mountExtras }) => mountExtras({ player, host, element }, extras),
      () => undefined,
    );
  });

  const updateLens = lensSwitch({ player, host, element }, stage.element);
  let opened: unknown[] = [];
  return {
    playback,
    play: () => player.play(),
    update() {
      const { story, bundle } = element;
      const wanted = [story, bundle, host.server()];
      if (wanted.some((value, index) => value !== opened[index])) {
        opened = wanted;
        if (element.world && !story) player.close();
        else player.open(async () => bundle ?? bundlesOf(backendOf(host)).get(story));
      }

      const isLens = element.mode === 'lens';
      updateLens(isLens);
      playback.loop = isLens || element.loop;
      if ((isLens || element.autoplay) && !matchMedia('(prefers-reduced-motion: reduce)').matches)
        playback.autoplay();
    },
  };
}
