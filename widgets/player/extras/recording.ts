import { call } from '../../../sdk/backend/call.ts';
import type { engagementOperations } from '../../../sdk/contract/engagement.ts';
import type { Input } from '../../../sdk/contract/index.ts';
import { backendOf } from '../../element/host-backend.ts';
import type { Surroundings } from './surroundings.ts';

/** A story that scrolls past has not been watched. */
const VIEW_AFTER_MS = 1000;

type Recording = keyof typeof engagementOperations;

/** As whoever is signed in already: watching makes no guest, and stores nothing on the page. */
export function record<Name extends Recording>(
  { host, element }: Surroundings,
  name: Name,
  details: Omit<Input<Name>, 'storyId'>,
): void {
  // A bundle that the page supplied, such as a preview, is not a viewing of the published story.
  if (element.bundle) return;
  const input = { ...details, storyId: element.story, code: element.code || undefined };
  // A viewer has no use for the news that a count was lost.
  call(backendOf(host), name, input as Input<Name>).catch(() => undefined);
}

/** Counts a view and a completion once, however often the story loops or is replayed. */
export function recordViewing(surroundings: Surroundings, signal: AbortSignal): void {
  const { player, element } = surroundings;
  let isViewed = false;
  let timer: ReturnType<typeof setTimeout> | undefined;

  function view(): void {
    if (!isViewed && !signal.aborted) record(surroundings, 'addMyStory', {});
    isViewed = true;
  }

  const stop = player.playback.$state.subscribe(({ phase }) => {
    clearTimeout(timer);
    if (phase === 'playing') timer = setTimeout(view, VIEW_AFTER_MS);
  });
  signal.addEventListener('abort', stop);

  function complete(): void {
    view();
    record(surroundings, 'addCompletion', {});
  }
  if (player.playback.$state.get().phase === 'ended') complete();
  else element.addEventListener('storylens-complete', complete, { signal, once: true });

  element.addEventListener('storylens-share', () => record(surroundings, 'addShare', {}), {
    signal,
  });
  // Somebody who acts on a story has seen it, however briefly.
  for (const name of ['touchpoint', 'social', 'share'])
    element.addEventListener(`storylens-${name}`, view, { signal });
}
