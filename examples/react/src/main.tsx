import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { createClient, type StoryBundle } from 'storylens-client';
import { StorylensProvider } from 'storylens-client/react';
import { Gallery } from './gallery.tsx';

const client = createClient({
  host: import.meta.env.VITE_STORYLENS_HOST ?? 'http://localhost:4300',
});

async function featuredStories(): Promise<StoryBundle[]> {
  const { featuredStoryIds } = await client.config.get();
  return Promise.all(featuredStoryIds.map((id) => client.stories.get(id)));
}

const root = createRoot(document.getElementById('root') as HTMLElement);

featuredStories().then(
  (stories) =>
    root.render(
      <StrictMode>
        <StorylensProvider client={client}>
          <Gallery stories={stories} />
        </StorylensProvider>
      </StrictMode>,
    ),
  () => root.render(<p role="alert">No Storylens server answers at {client.backend.host}.</p>),
);
