import './moderation.css';
import { type ReactNode, useState } from 'react';
import type { SuspendedUser, TakenDownStory } from '../../../sdk/model/moderation/sanctions.ts';
import { Button } from '../../../widgets/ui/button.tsx';
import { ConfirmDialog } from '../../../widgets/ui/confirm-dialog.tsx';
import { useTranslate } from '../../../widgets/ui/use-translate.ts';
import { client } from '../../client.ts';
import { pagedQueryOf, useOwnPages } from '../../paged-queries.ts';
import { useTitle } from '../../ui/use-title.ts';
import { SanctionList } from './sanction-list.tsx';
import { TakenDownRow } from './taken-down-row.tsx';

// Undoing asks first here. The row then leaves, and with no report there is no other way back to it.

const PAGING = { limit: 20 };

export function Page(): ReactNode {
  const t = useTranslate();
  const title = t('site.sanctions.title', 'Taken down and suspended');
  useTitle(title);
  return (
    <div className="sanctions-page narrow stack">
      <h1>{title}</h1>
      <TakenDownStories />
      <SuspendedUsers />
    </div>
  );
}

function TakenDownStories(): ReactNode {
  const t = useTranslate();
  const list = useOwnPages(pagedQueryOf(client.moderation.listTakenDownStories, PAGING));
  const [chosen, setChosen] = useState<TakenDownStory>();

  async function restore({ id }: TakenDownStory): Promise<void> {
    await client.moderation.setStoryTakenDown(id, false);
    await list.refetch();
  }

  return (
    <>
      <SanctionList
        heading={t('site.sanctions.stories', 'Stories')}
        whenEmpty={t('site.sanctions.noStories', 'No story is taken down.')}
        list={list}
      >
        {(story) => <TakenDownRow story={story} onRestore={() => setChosen(story)} />}
      </SanctionList>
      {chosen && (
        <ConfirmDialog
          heading={t('site.sanctions.restoreQuestion', 'Restore “{name}”?', { name: chosen.name })}
          action={t('site.sanctions.restoreAction', 'Restore')}
          look="primary"
          onConfirm={() => restore(chosen)}
          onClose={() => setChosen(undefined)}
        >
          {chosen.hasPublishedVersion
            ? t(
                'site.sanctions.restoreEffect',
                'It comes back as it was last published, and its creator is told.',
              )
            : t(
                'site.sanctions.restoreDraftEffect',
                'It has no published version to bring back. Its creator is told, and can publish it.',
              )}
        </ConfirmDialog>
      )}
    </>
  );
}

function SuspendedUsers(): ReactNode {
  const t = useTranslate();
  const list = useOwnPages(pagedQueryOf(client.moderation.listSuspendedUsers, PAGING));
  const [chosen, setChosen] = useState<SuspendedUser>();
  const action = t('site.sanctions.lift', 'Lift the suspension');

  async function lift({ id }: SuspendedUser): Promise<void> {
    await client.moderation.setUserSuspended(id, false);
    await list.refetch();
  }

  return (
    <>
      <SanctionList
        heading={t('site.sanctions.peopleAndBrands', 'People and brands')}
        whenEmpty={t('site.sanctions.noPeople', 'Nobody is suspended.')}
        list={list}
      >
        {(user) => (
          <>
            <span>
              <strong dir="auto">{user.label}</strong>
            </span>
            <div className="buttons">
              <Button onClick={() => setChosen(user)}>{action}</Button>
            </div>
          </>
        )}
      </SanctionList>
      {chosen && (
        <ConfirmDialog
          heading={t('site.sanctions.liftQuestion', 'Let {name} back?', { name: chosen.label })}
          action={action}
          look="primary"
          onConfirm={() => lift(chosen)}
          onClose={() => setChosen(undefined)}
        >
          {chosen.isBrand
            ? t(
                'site.sanctions.liftBrandEffect',
                'Its members can work on it again, and its stories are back, but for any that are taken down.',
              )
            : t(
                'site.sanctions.liftEffect',
                'They can sign in again, and their stories are back, but for any that are taken down.',
              )}
        </ConfirmDialog>
      )}
    </>
  );
}
