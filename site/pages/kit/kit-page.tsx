import './kit-page.css';
import type { ReactNode } from 'react';
import { useTranslate } from '../../../widgets/ui/use-translate.ts';
import { client } from '../../client.ts';
import { HubLink } from '../../owner/hub-link.tsx';
import { WithOwner } from '../../owner/with-owner.tsx';
import { queryOf, useOwnQuery } from '../../queries.ts';
import { Loading } from '../../shell/loading.tsx';
import { ErrorNotice } from '../../ui/error-notice.tsx';
import { useTitle } from '../../ui/use-title.ts';
import { KitEditor } from './kit-editor.tsx';

export function Page(): ReactNode {
  const t = useTranslate();
  const title = t('site.kit.title', 'Brand kit');
  useTitle(title);
  // A form starts from this once, so it must never be an old copy.
  const { data, error, refetch } = useOwnQuery({ ...queryOf(client.kits.get), gcTime: 0 });

  return (
    <>
      <HubLink />
      <header className="kit-heading">
        <h1>{title}</h1>
        <p className="lead">
          {t(
            'site.kit.lead',
            'Your own look for everything that visitors meet: your pages, widgets and posters.',
          )}
        </p>
      </header>
      {data && (
        <WithOwner>
          {(owner) => <KitEditor kit={data.kit} ownerName={owner.name ?? ''} />}
        </WithOwner>
      )}
      {!data && (error ? <ErrorNotice error={error} onRetry={refetch} /> : <Loading />)}
    </>
  );
}
