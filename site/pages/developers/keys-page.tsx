import './keys.css';
import { KeyRound, Plus } from 'lucide';
import { type ReactNode, useState } from 'react';
import type { ApiKey, NewApiKey } from 'storylens';
import { Button } from '../../../widgets/ui/button.tsx';
import { ConfirmDialog } from '../../../widgets/ui/confirm-dialog.tsx';
import { useTranslate } from '../../../widgets/ui/use-translate.ts';
import { client } from '../../client.ts';
import { useOwner } from '../../owner/use-owner.ts';
import { queryOf, useOwnQuery } from '../../queries.ts';
import { Loading } from '../../shell/loading.tsx';
import { EmptyState } from '../../ui/empty-state.tsx';
import { ErrorNotice } from '../../ui/error-notice.tsx';
import { SecretDialog } from '../../ui/secret-dialog.tsx';
import { DevelopersFrame, SectionHeading } from './developers-frame.tsx';
import { FirstCall } from './first-call.tsx';
import { KeyRow } from './key-row.tsx';
import { NewKeyDialog } from './new-key-dialog.tsx';

export function Page(): ReactNode {
  const t = useTranslate();
  const list = useOwnQuery(queryOf(client.apiKeys.list));
  const mayAuthor = useOwner().data?.mayAuthor;
  const [isMaking, setMaking] = useState(false);
  const [made, setMade] = useState<NewApiKey>();
  const [doomed, setDoomed] = useState<ApiKey>();

  function show(key: NewApiKey): void {
    setMaking(false);
    setMade(key);
    void list.refetch();
  }

  const keys = list.data?.items;
  const title = t('site.keys.title', 'API keys');
  const lead = t(
    'site.keys.lead',
    'A key lets your own server publish stories, read entries or redeem prizes.',
  );
  const makeButton = mayAuthor && (
    <Button look="primary" icon={Plus} onClick={() => setMaking(true)}>
      {t('site.keys.new', 'New key')}
    </Button>
  );

  return (
    <DevelopersFrame title={title}>
      <ErrorNotice error={list.error} onRetry={list.refetch} />
      {list.isPending && <Loading />}
      {keys?.length === 0 && (
        <EmptyState
          icon={KeyRound}
          level="h2"
          heading={t('site.keys.none', 'No API keys yet')}
          action={makeButton}
        >
          {lead}
        </EmptyState>
      )}
      {keys && keys.length > 0 && (
        <>
          <SectionHeading heading={title} lead={lead} action={makeButton} />
          <ul className="rows">
            {keys.map((key) => (
              <KeyRow key={key.id} apiKey={key} onRevoke={() => setDoomed(key)} />
            ))}
          </ul>
          <FirstCall />
        </>
      )}

      {isMaking && <NewKeyDialog onMade={show} onClose={() => setMaking(false)} />}
      {made && (
        <SecretDialog
          heading={t('site.keys.keep', 'Copy your key')}
          label={t('site.keys.key', 'API key')}
          hint={t('site.keys.care', 'Keep it on your server, and never put it in a page.')}
          secret={made.key}
          onClose={() => setMade(undefined)}
        />
      )}
      {doomed && (
        <ConfirmDialog
          heading={t('site.keys.revokeQuestion', 'Revoke {name}?', { name: doomed.name })}
          action={t('site.redeemLinks.revoke', 'Revoke')}
          onConfirm={() => client.apiKeys.revoke(doomed.id).then(() => list.refetch())}
          onClose={() => setDoomed(undefined)}
        >
          {t(
            'site.keys.revokeEffect',
            'Whatever uses this key stops working at once, and this cannot be undone. What it has made stays.',
          )}
        </ConfirmDialog>
      )}
    </DevelopersFrame>
  );
}
