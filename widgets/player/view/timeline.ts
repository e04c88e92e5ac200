import type { Slide } from '../../../sdk/model/stories/bundle.ts';
import { create, showOnly } from '../../ui/dom.ts';
import type { Player } from '../player.ts';
import { setChanged } from './set-changed.ts';

export interface Timeline {
  bar: HTMLElement;
  captions: HTMLElement;
  update(): void;
}

/** What changes with every frame. Frames only prompt a reading: the media's clock gives the time. */
export function createTimeline({ playback, $state, t }: Player, slides: Slide[]): Timeline {
  const fills = slides.map(() => create('div'));
  const segments = fills.map((fill) => create('div', {}, fill));
  const bar = create('div', { class: 'bar', part: 'bar', role: 'progressbar' }, ...segments);
  const captions = create('div', {}, createCaption(''));
  let frame = 0;

  function update(): void {
    const { slide: current, phase } = playback.$state.get();
    const slide = slides[current];
    const time = playback.time();
    const position = current + Math.min(1, time / (slide?.duration ?? 1));

    fills.forEach((fill, index) => {
      fill.style.width = `${Math.max(0, Math.min(1, position - index)) * 100}%`;
    });
    // Once a slide, because screen readers beep at every change of a progress bar.
    setChanged(bar, 'ariaValueNow', `${Math.round((current / slides.length) * 100)}`);
    setChanged(
      bar,
      'ariaLabel',
      t('player.progress', 'Part {slide} of {count}', { slide: current + 1, count: slides.length }),
    );

    const cues = $state.get().captions && slide?.kind === 'video' ? slide.cues : [];
    const showing = cues.filter(({ start, end }) => start <= time && time < end);
    const words = showing.map(({ text }) => text).join('\n');
    // A new box each time, because one that changes its size counts as a layout shift.
    if (captions.textContent !== words) showOnly(captions, createCaption(words));

    cancelAnimationFrame(frame);
    if (phase === 'playing') frame = requestAnimationFrame(update);
  }

  return { bar, captions, update };
}

function createCaption(words: string): HTMLElement {
  return create('p', { class: 'captions', part: 'captions', dir: 'auto' }, words);
}
