import { type ReactNode, useEffect, useState } from 'react';
import { authOf } from '../../sdk/auth/auth.ts';
import type { Backend } from '../../sdk/backend/backend.ts';
import { call } from '../../sdk/backend/call.ts';
import { hasCode } from '../../sdk/model/errors/error.ts';
import { Button } from './button.tsx';
import { Notice } from './notice.tsx';
import { useAction } from './use-action.ts';
import { useTranslate } from './use-translate.ts';

export interface StartAgainProps {
  backend: Backend;
  /** How often it has been asked for. Each press is a new try. */
  presses: number;
  onLeaving(): void;
  onLeft?(): void;
}

/** Signs this browser's guest out, after a warning if stories would be lost with it. */
export function StartAgain({ backend, presses, onLeaving, onLeft }: StartAgainProps): ReactNode {
  const t = useTranslate();
  const [isWarned, setIsWarned] = useState(false);
  const { problem, run } = useAction();

  async function leave(): Promise<void> {
    onLeaving();
    await authOf(backend).signOut();
    onLeft?.();
  }

  async function ask(): Promise<void> {
    if (await hasStories(backend)) setIsWarned(true);
    else await leave();
  }

  // biome-ignore lint/correctness/useExhaustiveDependencies: only a press asks.
  useEffect(() => void run(ask), [presses]);

  return (
    <>
      {isWarned && <StoriesWarning onGoOn={() => run(leave)} onCancel={() => setIsWarned(false)} />}
      {problem && <Notice tone="problem">{t(problem)}</Notice>}
    </>
  );
}

function StoriesWarning({ onGoOn, onCancel }: { onGoOn(): void; onCancel(): void }): ReactNode {
  const t = useTranslate();
  return (
    <>
      <Notice tone="info">
        {t(
          'ui.guest.hasStories',
          'Stories were made in this browser without an account. If you start again, nobody can change them any more.',
        )}
      </Notice>
      <Button look="danger" onClick={onGoOn}>
        {t('ui.guest.startAgain', 'Start again anyway')}
      </Button>
      <Button look="quiet" onClick={onCancel}>
        {t('ui.guest.keepStories', 'Keep the stories')}
      </Button>
    </>
  );
}

/** No address leads back to a guest's stories. */
function hasStories(backend: Backend): Promise<boolean> {
  return call(backend, 'listStories', { limit: 1 }).then(
    ({ items }) => items.length > 0,
    (error) => (hasCode(error, 'unauthenticated') ? false : Promise.reject(error)),
  );
}
