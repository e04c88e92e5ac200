import { Captions, ChevronLeft, ChevronRight, Pause, Play, Share2, Volume2, VolumeX } from 'lucide';
import type { StoryBundle } from '../../../sdk/model/bundle.ts';
import { create } from '../../ui/dom.ts';
import { isRunning } from '../playback.ts';
import type { Player } from '../player.ts';
import { createButton, labelButton } from './button.ts';
import { LABELS } from './labels.ts';
import { createTimeline } from './timeline.ts';

export interface Controls {
  element: HTMLElement;
  update(): void;
}

/** What lies over a story once it has started. */
export function createControls(
  player: Player,
  { name, slides }: StoryBundle,
  share: () => void,
): Controls {
  const { playback } = player;
  const videos = slides.filter((slide) => slide.kind === 'video');
  const hasCaptions = videos.some(({ cues }) => cues.length > 0);

  const timeline = createTimeline(player, slides);
  const title = create('span', { class: 'title', part: 'title', dir: 'auto' }, name);
  const toggle = createButton(Pause, LABELS.pause, () => playback.toggle());
  const sound = createButton(VolumeX, LABELS.unmute, () => playback.toggleMuted());
  const captions = createButton(Captions, LABELS.captions, () => player.toggleCaptions());
  const spinner = create('div', {
    class: 'spinner late',
    role: 'img',
    'aria-label': LABELS.loading,
  });

  const buttons = [
    toggle,
    videos.length > 0 && sound,
    hasCaptions && captions,
    createButton(Share2, LABELS.share, share),
  ];

  const element = create(
    'div',
    {},
    create('div', { class: 'top', part: 'controls' }, title, ...buttons),
    timeline.bar,
    timeline.captions,
    createButton(ChevronLeft, LABELS.previous, () => playback.previous(), 'previous'),
    createButton(ChevronRight, LABELS.next, () => playback.next(), 'next'),
    spinner,
  );

  function update(): void {
    const { phase, muted } = playback.$state.get();
    if (isRunning(phase)) labelButton(toggle, Pause, LABELS.pause);
    else labelButton(toggle, Play, LABELS.play);
    if (muted) labelButton(sound, VolumeX, LABELS.unmute);
    else labelButton(sound, Volume2, LABELS.mute);

    captions.ariaPressed = `${player.$state.get().captions}`;
    spinner.hidden = phase !== 'buffering';
    timeline.update();
  }

  return { element, update };
}
