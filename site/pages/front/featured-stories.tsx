import { useQueries } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { storyPath } from '../../../sdk/model/story-links.ts';
import { storyQuery } from '../../queries.ts';
import { PosterCard } from '../../ui/poster-card.tsx';

export function FeaturedStories({ storyIds }: { storyIds: string[] }): ReactNode {
  const results = useQueries({ queries: storyIds.map(storyQuery) });
  const stories = results.flatMap(({ data }) => data ?? []);
  if (results.some(({ isPending }) => isPending) || stories.length === 0) return null;

  return (
    <section className="stack">
      <h2>Stories to watch</h2>
      <ul className="poster-grid">
        {stories.map(({ id, name, poster }) => (
          <PosterCard
            key={id}
            to={storyPath(id)}
            title={name}
            thumbUrl={poster?.thumbUrl}
            colour={poster?.colour}
          />
        ))}
      </ul>
    </section>
  );
}
