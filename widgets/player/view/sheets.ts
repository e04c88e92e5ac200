import { RotateCcw, Share2 } from 'lucide';
import type { StoryBundle } from '../../../sdk/model/bundle.ts';
import type { StorylensError } from '../../../sdk/model/error.ts';
import { create, createButton } from './dom.ts';
import { LABELS } from './labels.ts';

const MESSAGE = { class: 'sheet', part: 'message' };

export function createEndScreen(
  bundle: StoryBundle,
  replay: () => void,
  share: () => void,
): HTMLElement {
  const { poster, name, description } = bundle;
  return create(
    'div',
    { class: 'sheet', part: 'end-screen' },
    poster && create('img', { src: poster.thumbUrl, alt: '' }),
    create('strong', { dir: 'auto' }, name),
    create('p', { dir: 'auto' }, description),
    create(
      'div',
      { class: 'actions' },
      createButton(RotateCcw, LABELS.replay, replay, 'pill primary'),
      createButton(Share2, LABELS.share, share, 'pill'),
    ),
  );
}

export function createTranscodingMessage(): HTMLElement {
  return create('div', MESSAGE, create('div', { class: 'spinner' }), LABELS.transcoding);
}

export function createFailureMessage({ code }: StorylensError, retry: () => void): HTMLElement {
  if (code === 'not-found' || code === 'invalid-argument')
    return create('div', MESSAGE, LABELS.missing);
  return create(
    'div',
    MESSAGE,
    LABELS.unreachable,
    createButton(RotateCcw, LABELS.retry, retry, 'pill'),
  );
}
