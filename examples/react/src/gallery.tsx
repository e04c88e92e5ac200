import { type ReactNode, useRef, useState } from 'react';
import type { StoryBundle } from 'storylens-client';
import { ChatDrawer, Player } from 'storylens-client/react';
import type { ChatDrawerElement } from 'storylens-client/widgets';

/** Plays the stories one after another. React's state drives the player, and its events drive the state. */
export function Gallery({ stories }: { stories: StoryBundle[] }): ReactNode {
  const [index, setIndex] = useState(0);
  const [watched, setWatched] = useState<string[]>([]);
  const drawer = useRef<ChatDrawerElement>(null);

  const story = stories[index];
  if (!story) return <p>This server features no stories yet.</p>;

  function playNext(finishedId: string): void {
    setWatched((earlier) => [...earlier, finishedId]);
    if (index + 1 < stories.length) setIndex(index + 1);
  }

  return (
    <>
      <Player story={story.id} autoplay onComplete={({ detail }) => playNext(detail.storyId)} />
      <div>
        <h1>{story.name}</h1>
        <p>{story.description}</p>
        <ol>
          {stories.map(({ id, name, poster }, place) => (
            <li key={id}>
              <button type="button" aria-current={place === index} onClick={() => setIndex(place)}>
                <img src={poster?.coverUrl} alt="" width={36} height={64} />
                {name}
                {watched.includes(id) && <small>Watched</small>}
              </button>
            </li>
          ))}
        </ol>
        <button
          type="button"
          className="ask"
          onClick={() => drawer.current?.prefill({ story: story.id })}
        >
          Ask about this story
        </button>
      </div>
      <ChatDrawer ref={drawer} recipient={story.userId} />
    </>
  );
}
