import './story-page.css';
import { useQuery } from '@tanstack/react-query';
import { ArrowLeft, FileQuestion } from 'lucide';
import type { ReactNode } from 'react';
import { Link, useLocation, useNavigate, useParams } from 'react-router';
import { StorylensError } from 'storylens';
import { Player } from 'storylens/react';
import { normaliseScopedId } from '../../sdk/model/ids.ts';
import { Icon } from '../../widgets/ui/icon.tsx';
import { storyQuery } from '../queries.ts';
import { EmptyState } from '../ui/empty-state.tsx';
import { useTitle } from '../ui/use-title.ts';

export function Page(): ReactNode {
  const storyId = normaliseScopedId(useParams()['*'] ?? '');
  return storyId ? <StoryStage storyId={storyId} /> : <MissingStory />;
}

function StoryStage({ storyId }: { storyId: string }): ReactNode {
  const { data: story, error } = useQuery(storyQuery(storyId));
  const navigate = useNavigate();
  const cameFromOutside = useLocation().key === 'default';
  useTitle(story?.name);
  if (error instanceof StorylensError && error.code === 'not-found') return <MissingStory />;

  return (
    <div className="story-stage">
      <h1 className="visually-hidden">{story?.name ?? 'Story'}</h1>
      <Player story={storyId} autoplay />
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
