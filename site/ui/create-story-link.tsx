import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { useTranslate } from '../../widgets/ui/use-translate.ts';
import { useMayAuthor } from '../owner/use-may-author.ts';
import { useMay } from '../owner/use-owner.ts';

/** The way on from a page without stories, for those who may make one. */
export function CreateStoryLink(): ReactNode {
  const t = useTranslate();
  const may = useMay();
  const mayAuthor = useMayAuthor();
  if (!mayAuthor || !may('editStories')) return null;
  return (
    <Link className="button primary" to="/stories/lens">
      {t('site.createStory', 'Create a story')}
    </Link>
  );
}
