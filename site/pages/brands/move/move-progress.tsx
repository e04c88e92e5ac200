import { CircleCheck, CirclePause, FolderInput } from 'lucide';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import type { Move } from 'storylens';
import { Button } from '../../../../widgets/ui/button.tsx';
import { Notice } from '../../../../widgets/ui/notice.tsx';
import { useTranslate } from '../../../../widgets/ui/use-translate.ts';
import { EmptyState } from '../../../ui/empty-state.tsx';

export function MoveProgress({ move, onMore }: { move: Move; onMore(): void }): ReactNode {
  const t = useTranslate();
  const { state, done, total, failedCopies } = move;
  const progress = t('site.move.progress', '{done} of {total}', { done, total });

  if (state === 'running') {
    return (
      <div role="status">
        <EmptyState
          icon={FolderInput}
          heading={t('site.move.running', 'Moving your work')}
          level="h2"
          action={
            <label className="move-progress hint">
              <progress value={done} max={total} />
              {progress}
            </label>
          }
        >
          {t('site.move.runningAdvice', 'Everything keeps playing. You can leave this page.')}
        </EmptyState>
      </div>
    );
  }

  const isWhole = state === 'finished';
  return (
    <div className="stack" role="status">
      <EmptyState
        icon={isWhole ? CircleCheck : CirclePause}
        heading={
          isWhole
            ? t('site.move.finished', 'Your work is with the brand')
            : t('site.move.stopped', 'The move has stopped at {progress}', { progress })
        }
        level="h2"
        action={
          <div className="move-onward">
            <Link className="button primary" to="/stories">
              {t('site.move.toStories', 'See the brand’s stories')}
            </Link>
            <Button look="quiet" onClick={onMore}>
              {t('site.move.more', 'Bring more')}
            </Button>
          </div>
        }
      >
        {isWhole
          ? t('site.move.finishedAdvice', 'Its admins and editors can work on it from here.')
          : t(
              'site.move.stoppedAdvice',
              'The brand was suspended or deleted. The rest is still yours.',
            )}
      </EmptyState>
      {failedCopies.map(({ name, reason }) => (
        <Notice key={name} tone="warning">
          {t('site.move.failedCopy', '“{name}” was not copied. {reason}', { name, reason })}
        </Notice>
      ))}
    </div>
  );
}
