import extraStyles from '../extras/extras.css?inline';
import { setCovered } from '../extras/panel.ts';
import type { Surroundings } from '../extras/surroundings.ts';
import { holdWhileUnseen } from '../visibility.ts';
import { Lens, type LensState } from './lens.ts';
import { sourcesOf } from './sources.ts';
import { createGuide } from './view/guide.ts';
import styles from './view/lens.css?inline';
import { createOverlay } from './view/overlay.ts';
import { createViewfinder } from './view/viewfinder.ts';

/**
 * Turns a player into the lens, until `signal` aborts. Gives the function that brings it in step
 * with the element's settings.
 */
export function openLens(
  surroundings: Surroundings,
  stage: HTMLElement,
  signal: AbortSignal,
): () => void {
  const { player, host, element } = surroundings;
  const overlay = createOverlay(surroundings, stage);
  const viewfinder = createViewfinder(overlay.place);
  const lens = new Lens(viewfinder);
  const start = (): void => lens.start(sourcesOf(surroundings));
  const guide = createGuide(surroundings, start);

  host.addStyles(extraStyles + styles);
  stage.before(viewfinder.element);
  stage.after(guide.element, overlay.element);

  const unseen = new Set<string>();
  let running: unknown[] = [];
  function update(): void {
    const { bundle } = player.$state.get();
    // The camera is not asked for until there is something to show through it.
    const subject = element.world || (bundle?.state === 'ready' && bundle.id);
    const wanted = [unseen.size === 0 && subject, element.feed];
    overlay.update();
    guide.update(lens.$state.get());
    if (wanted.every((value, index) => value === running[index])) return;
    running = wanted;
    if (wanted[0]) start();
    else lens.stop();
  }

  function hold(reason: string, isHeld: boolean): void {
    if (isHeld) unseen.add(reason);
    else unseen.delete(reason);
    update();
  }
  unseen.add('offscreen');
  holdWhileUnseen(element, { hold }, signal);

  const stopFollowing = player.$state.listen(update);
  const stopReporting = lens.$state.subscribe((state, before) => {
    guide.update(state);
    report(surroundings, state, before);
  });

  signal.addEventListener('abort', () => {
    stopFollowing();
    lens.stop();
    stopReporting();
    overlay.clear();
    for (const part of [viewfinder, overlay, guide]) part.element.remove();
    element.removeAttribute('lens');
    setCovered(surroundings, false);
  });
  return update;
}

/** Plays the story while its poster is in view, and tells the page. */
function report(
  { player, host, element }: Surroundings,
  state: LensState,
  before?: LensState,
): void {
  element.setAttribute('lens', state.phase);
  if (state.phase === 'found' && element.world) element.story = state.storyId;
  player.playback.hold('unfound', state.phase !== 'found');

  if (before?.phase === 'found') host.emit('lost', { storyId: before.storyId });
  if (state.phase === 'found') host.emit('found', { storyId: state.storyId });
  if (state.phase === 'failed')
    host.emit('fault', { code: state.error.code, message: state.error.message });

  // A world has no story to say whether the element is ready.
  if (element.story || element.bundle) return;
  if (state.phase === 'searching') host.setState('ready');
  if (state.phase === 'failed') host.setError(state.error);
}
