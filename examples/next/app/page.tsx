import { connection } from 'next/server';
import type { ReactNode } from 'react';
import { createClient, type StoryBundle } from 'storylens-client';
import { ChatDrawer, Player, PrizeCard, StorylensProvider, StoryRow } from 'storylens-client/react';

const HOST = process.env.STORYLENS_HOST ?? 'http://localhost:4300';

/** The story that you name, or else the first that the server features. */
async function loadStory(): Promise<StoryBundle | undefined> {
  // A client keeps what it has fetched, so each request gets its own.
  const client = createClient({ host: HOST });
  const id = process.env.STORYLENS_STORY ?? (await client.config.get()).featuredStoryIds[0];
  return id ? client.stories.get(id) : undefined;
}

/** A server component. Its HTML has the story's words and poster, and the browser starts the widgets. */
export default async function CampaignPage(): Promise<ReactNode> {
  // Rendering waits for a request, so the build needs no Storylens server.
  await connection();
  const story = await loadStory();
  if (!story) return <p>This server features no story. Name one in STORYLENS_STORY.</p>;

  const [gift] = story.gifts;
  return (
    <StorylensProvider host={HOST}>
      <StoryRow world={story.userId} />
      <div className="campaign">
        <Player story={story.id} alt={story.name} autoplay loop />
        <section>
          <h1>{story.name}</h1>
          <p>{story.description}</p>
          {gift && <PrizeCard promotion={gift.promotionId} className="prize" />}
        </section>
      </div>
      <ChatDrawer recipient={story.userId} />
    </StorylensProvider>
  );
}
