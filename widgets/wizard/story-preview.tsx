import { useStore } from '@nanostores/react';
import { createElement, type ReactNode, useLayoutEffect, useMemo, useRef } from 'react';
import { call } from '../../sdk/backend/call.ts';
import type { StoryBundle } from '../../sdk/model/bundle.ts';
import { NO_CONTENT, storyTitle } from '../../sdk/model/story.ts';
import type { PlayerElement, PlayerEvents } from '../player/player-element.ts';
import { useAnswer } from '../ui/use-answer.ts';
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
  'touchpoint',
  'social',
];

/** With nothing to play yet, the player shows the words alone. */
function titleCard(name: string, description: string): StoryBundle {
  const { videoArea, touchpoints, gifts } = NO_CONTENT;
  const blank = {
    id: '',
    userId: '',
    url: '',
    slides: [],
    socials: [],
    videoArea,
    touchpoints,
    gifts,
  };
  return { ...blank, name: storyTitle({ name }), description, state: 'ready', isPreview: true };
}

/** The working copy in the real player. */
export function StoryPreview({
  editor: { backend, draft, attachments },
}: {
  editor: Editor;
}): ReactNode {
  const { story, fields } = useStore(draft.$state);
  const readyFiles = useStore(attachments.$list).filter(({ status }) => status.phase === 'ready');
  const player = useRef<PlayerElement>(null);

  const storyId = story?.poster || story?.props.length ? story.id : undefined;
  const saved = useAnswer(
    async () => (storyId ? call(backend, 'previewStory', { storyId }) : undefined),
    `${story?.revision} ${readyFiles.length}`,
  ).value;
  const words = useMemo(
    () => titleCard(fields.name, fields.description),
    [fields.name, fields.description],
  );
  const bundle = saved ?? words;
  const client = useMemo(() => ({ backend }), [backend]);

  useLayoutEffect(() => {
    // Outside, they would seem to be the wizard's own.
    for (const name of PLAYER_EVENTS) {
      player.current?.addEventListener(`storylens-${name}`, (event) => event.stopPropagation());
    }
  }, []);

  return (
    <figure className={saved ? 'preview' : 'preview words'}>
      {createElement('storylens-player', { ref: player, bundle, client, autoplay: true })}
      <figcaption className="hint">Preview</figcaption>
    </figure>
  );
}
