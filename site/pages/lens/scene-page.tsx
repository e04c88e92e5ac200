import type { ReactNode } from 'react';
import { useSearchParams } from 'react-router';
import { MissingStory } from '../../ui/missing-story.tsx';
import { useRoutedStory } from '../use-routed-story.ts';
import { LensStage } from './lens-stage.tsx';

export function Page(): ReactNode {
  const { storyId, story } = useRoutedStory();
  const code = useSearchParams()[0].get('code') ?? '';
  if (!storyId) return <MissingStory />;
  return (
    <LensStage heading={`${story?.name ?? 'A story'}, on its poster`} story={storyId} code={code} />
  );
}
