import { RotateCcw, Share2 } from 'lucide';
import type { Poster, StoryBundle } from '../../../sdk/model/bundle.ts';
import type { StorylensError } from '../../../sdk/model/error.ts';
import { create } from '../../ui/dom.ts';
import { canRetry } from '../player.ts';
import { createButton } from './button.ts';
import { LABELS } from './labels.ts';

const MESSAGE = { class: 'sheet', part: 'message' };

/** Its shape is set ahead, or the buttons would move under a finger when it loads. */
function createThumbnail({ thumbUrl, width, height }: Poster): HTMLElement {
  const thumbnail = create('img', { src: thumbUrl, alt: '' });
  thumbnail.style.setProperty('--_aspect', `${width / height}`);
  return thumbnail;
}

export function createEndScreen(
  bundle: StoryBundle,
  replay: () => void,
  share: () => void,
): HTMLElement {
  const { poster, name, description, slides } = bundle;
  return create(
    'div',
    { class: 'sheet', part: 'end-screen' },
    poster && createThumbnail(poster),
    create('strong', { dir: 'auto' }, name),
    create('p', { dir: 'auto' }, description),
    slides.length > 0 &&
      create(
        'div',
        { class: 'choices' },
        createButton(RotateCcw, LABELS.replay, replay, 'pill primary'),
        createButton(Share2, LABELS.share, share, 'pill'),
      ),
  );
}

export function createTranscodingMessage(): HTMLElement {
  return create('div', MESSAGE, create('div', { class: 'spinner' }), LABELS.transcoding);
}

export function createFailureMessage(error: StorylensError, retry: () => void): HTMLElement {
  if (!canRetry(error)) return create('div', MESSAGE, LABELS.missing);
  return create(
    'div',
    MESSAGE,
    LABELS.unreachable,
    createButton(RotateCcw, LABELS.retry, retry, 'pill'),
  );
}
