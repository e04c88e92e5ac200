import './story-page.css';
import { useQuery } from '@tanstack/react-query';
import { ArrowLeft, FileQuestion } from 'lucide';
import type { ReactNode } from 'react';
import { Link, useLocation, useNavigate, useParams, useSearchParams } from 'react-router';
import { Player } from 'storylens/react';
import { normaliseScopedId } from '../../sdk/model/ids.ts';
import { Icon } from '../../widgets/ui/icon.tsx';
import { client } from '../client.ts';
import { storyQuery } from '../queries.ts';
import { EmptyState } from '../ui/empty-state.tsx';
import { isMissing } from '../ui/is-missing.ts';
import { useTitle } from '../ui/use-title.ts';
import { useNextStory } from './use-next-story.ts';

export function Page(): ReactNode {
  const storyId = normaliseScopedId(useParams()['*'] ?? '');
  return storyId ? <StoryStage storyId={storyId} /> : <MissingStory />;
}

/** Somebody who watches here gets a collection, which needs a user. Watching does not. */
function becomeGuest(): void {
  client.auth.ensureUser().catch(() => undefined);
}

function StoryStage({ storyId }: { storyId: string }): ReactNode {
  const { data: story, error } = useQuery(storyQuery(storyId));
  const navigate = useNavigate();
  const cameFromOutside = useLocation().key === 'default';
  const [query] = useSearchParams();
  const playNext = useNextStory(story);
  useTitle(story?.name);
  if (isMissing(error)) return <MissingStory />;

  return (
    <div className="story-stage">
      <h1 className="visually-hidden">{story?.name ?? 'Story'}</h1>
      <Player
        story={storyId}
        code={query.get('code') ?? ''}
        autoplay
        onPlay={becomeGuest}
        onComplete={playNext}
      />
      <button
        type="button"
        className="button icon-only leave"
        aria-label="Back"
        onClick={() => (cameFromOutside ? navigate('/') : navigate(-1))}
      >
        <Icon of={ArrowLeft} />
      </button>
    </div>
  );
}

function MissingStory(): ReactNode {
  const home = (
    <Link className="button primary" to="/">
      Go to the front page
    </Link>
  );
  return (
    <EmptyState icon={FileQuestion} heading="This story is not available" action={home}>
      It may have been unpublished, or the link may be cut short.
    </EmptyState>
  );
}
