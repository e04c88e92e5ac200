import type { ReactNode } from 'react';
import type { Story } from 'storylens';
import type { Translate } from '../../../sdk/model/messages/translate.ts';
import { isNewlyRestored, restoredState } from '../../../sdk/model/moderation/sanctions.ts';
import { storyTitle } from '../../../sdk/model/stories/story.ts';
import { Notice } from '../../../widgets/ui/notice.tsx';
import { useTranslate } from '../../../widgets/ui/use-translate.ts';

/** What managers have done to a story, if that is news to its owner. */
export function ModerationNews({ story }: { story: Story }): ReactNode {
  const t = useTranslate();
  const title = storyTitle(story, t);

  if (story.takenDown) return <Notice tone="warning">{takeDownNews(t, story)}</Notice>;
  if (!isNewlyRestored(story, Date.now())) return null;
  return (
    <Notice tone="success">
      {t(
        'site.stories.restored',
        {
          select: 'state',
          live: 'A manager has restored “{title}”. Its link works again.',
          draft: 'A manager has restored “{title}”. Publish it to make its link work.',
          other: 'A manager has restored “{title}”. It stays off the air until you enable it.',
        },
        { state: restoredState(story), title },
      )}
    </Notice>
  );
}

export function takeDownNews(t: Translate, story: Story): string {
  const title = storyTitle(story, t);
  const { takeDownReason: reason } = story;
  return reason
    ? t(
        'site.stories.takenDownBecause',
        'A manager has taken down “{title}”, so nobody can watch it. They said: “{reason}”',
        { title, reason },
      )
    : t('site.stories.takenDown', 'A manager has taken down “{title}”, so nobody can watch it.', {
        title,
      });
}
