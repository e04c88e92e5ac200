import '../moderation/moderation.css';
import { useQuery } from '@tanstack/react-query';
import { UserRoundPlus } from 'lucide';
import { type ReactNode, useState } from 'react';
import type { Author } from 'storylens';
import { Button } from '../../../widgets/ui/button.tsx';
import { ConfirmDialog } from '../../../widgets/ui/confirm-dialog.tsx';
import { Notice } from '../../../widgets/ui/notice.tsx';
import { useTranslate } from '../../../widgets/ui/use-translate.ts';
import { client, personalClient } from '../../client.ts';
import { pagedQueryOf, useOwnPages } from '../../paged-queries.ts';
import { configQuery } from '../../queries.ts';
import { useTitle } from '../../ui/use-title.ts';
import { SanctionList } from '../moderation/sanction-list.tsx';
import { AuthorDialog } from './author-dialog.tsx';

const PAGING = { limit: 50 };

const labelOf = ({ name, address }: Author): string => name ?? address ?? '';

export function Page(): ReactNode {
  const t = useTranslate();
  useTitle(t('site.authors.title', 'Authors'));
  const authors = useQuery(configQuery).data?.authors;
  const named = useOwnPages(pagedQueryOf(client.authors.list, 'named', PAGING));
  const [isAdding, setAdding] = useState(false);
  const [chosen, setChosen] = useState<Author>();

  async function remove({ id }: Author): Promise<void> {
    await client.authors.remove(id);
    await named.refetch();
  }

  return (
    <div className="authors-page sanctions-page narrow stack">
      <header className="page-heading">
        <h1>{t('site.authors.title', 'Authors')}</h1>
        <Button look="primary" icon={UserRoundPlus} onClick={() => setAdding(true)}>
          {t('site.authors.add', 'Add')}
        </Button>
      </header>
      {authors && authors !== 'invited' ? (
        <Notice tone="warning">
          {t(
            'site.authors.open',
            'This server lets every account create. These lists count once its operator closes it.',
          )}
        </Notice>
      ) : (
        <p className="hint">
          {t(
            'site.authors.lead',
            'Managers and these people can create, and make brands. A brand’s members create only for it.',
          )}
        </p>
      )}
      <SanctionList
        heading={t('site.authors.people', 'People')}
        whenEmpty={t('site.authors.noPeople', 'Nobody has been named yet.')}
        list={named}
      >
        {(author) => (
          <AuthorRow author={author}>
            <Button onClick={() => setChosen(author)}>{t('site.authors.remove', 'Remove')}</Button>
          </AuthorRow>
        )}
      </SanctionList>
      <Brands />
      {isAdding && <AuthorDialog onNamed={named.refetch} onClose={() => setAdding(false)} />}
      {chosen && (
        <ConfirmDialog
          heading={t('site.authors.removeQuestion', 'Remove {name}?', { name: labelOf(chosen) })}
          action={t('site.authors.remove', 'Remove')}
          onConfirm={() => remove(chosen)}
          onClose={() => setChosen(undefined)}
        >
          {t(
            'site.authors.removeEffect',
            'They can make nothing new of their own. What they have published stays, and so do their brands.',
          )}
        </ConfirmDialog>
      )}
    </div>
  );
}

/** Every brand authors, also one that a stranger made while the server was open. */
function Brands(): ReactNode {
  const t = useTranslate();
  const brands = useOwnPages(pagedQueryOf(client.authors.list, 'brand', PAGING));
  const [chosen, setChosen] = useState<Author>();
  const action = t('site.authors.suspend', 'Suspend');

  async function suspend({ id }: Author): Promise<void> {
    await personalClient.moderation.setUserSuspended(id, true);
    await brands.refetch();
  }

  return (
    <>
      <SanctionList
        heading={t('site.brands.title', 'Brands')}
        whenEmpty={t('site.authors.noBrands', 'There is no brand yet.')}
        list={brands}
      >
        {(brand) => (
          <AuthorRow author={brand}>
            {!brand.suspended && <Button onClick={() => setChosen(brand)}>{action}</Button>}
          </AuthorRow>
        )}
      </SanctionList>
      {chosen && (
        <ConfirmDialog
          heading={t('site.authors.suspendQuestion', 'Suspend {name}?', { name: labelOf(chosen) })}
          action={action}
          onConfirm={() => suspend(chosen)}
          onClose={() => setChosen(undefined)}
        >
          {t(
            'site.authors.suspendEffect',
            'Its stories go off the air, and nobody can work on it until a manager lifts that.',
          )}
        </ConfirmDialog>
      )}
    </>
  );
}

function AuthorRow({ author, children }: { author: Author; children: ReactNode }): ReactNode {
  const t = useTranslate();
  return (
    <>
      <span>
        <strong>
          <bdi>{labelOf(author)}</bdi>
        </strong>
        {author.name && author.address && (
          <span className="hint">
            <bdi>{author.address}</bdi>
          </span>
        )}
        {author.suspended && (
          <span className="hint">{t('site.owner.suspendedTag', 'Suspended')}</span>
        )}
      </span>
      {children}
    </>
  );
}
