import { useStore } from '@nanostores/react';
import { type ReactNode, useEffect, useLayoutEffect, useRef } from 'react';
import { call } from '../../sdk/backend/call.ts';
import type { PlayerEvents } from '../player/player-element.ts';
import type { Editor } from './editor.ts';

const PLAYER_EVENTS: (keyof PlayerEvents)[] = [
  'ready',
  'error',
  'play',
  'pause',
  'slide',
  'complete',
  'mute',
  'share',
];

/** The working copy in the real player. */
export function StoryPreview({
  editor: { backend, draft, attachments },
}: {
  editor: Editor;
}): ReactNode {
  const { story } = useStore(draft.$state);
  const readyFiles = useStore(attachments.$list).filter(
    ({ status }) => status.phase === 'ready',
  ).length;
  const box = useRef<HTMLDivElement>(null);
  const storyId = story?.id;

  useLayoutEffect(() => {
    // Outside, they would seem to be the wizard's own.
    for (const name of PLAYER_EVENTS) {
      box.current?.addEventListener(`storylens-${name}`, (event) => event.stopPropagation());
    }
  }, []);

  // biome-ignore lint/correctness/useExhaustiveDependencies: a save or a finished file outdates it.
  useEffect(() => {
    if (!storyId) return undefined;
    let wanted = true;
    const player = Object.assign(document.createElement('storylens-player'), { autoplay: true });

    void call(backend, 'previewStory', { storyId }).then(
      (bundle) => wanted && box.current?.replaceChildren(Object.assign(player, { bundle })),
      // The preview is an extra. Publishing says what is wrong.
      () => undefined,
    );
    return () => {
      wanted = false;
    };
  }, [backend, storyId, story?.revision, readyFiles]);

  return <div ref={box} className="preview" />;
}
