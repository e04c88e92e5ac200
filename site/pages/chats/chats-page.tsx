import { useStore } from '@nanostores/react';
import { type ReactNode, useState } from 'react';
import { useParams, useSearchParams } from 'react-router';
import { BRAND_PARAMETER } from '../../../sdk/model/brands/brand-paths.ts';
import { useTranslate } from '../../../widgets/ui/use-translate.ts';
import { brandId, client } from '../../client.ts';
import { OwnerGate } from '../../owner/owner-gate.tsx';
import { Loading } from '../../shell/loading.tsx';
import { ErrorNotice } from '../../ui/error-notice.tsx';
import { useTitle } from '../../ui/use-title.ts';
import { Inbox } from './inbox/inbox.tsx';
import { PlainChats } from './plain-chats.tsx';
import { useIsPerson } from './use-is-person.ts';

/** The address names a chat, or a person to write to. Without either, the chats are listed. */
export function Page(): ReactNode {
  const t = useTranslate();
  useTitle(t('site.chats.title', 'Chats'));
  const rest = useParams()['*'];
  const id = (rest ?? '').replace(/\/$/, '').toLowerCase();
  const namesBrand = useSearchParams()[0].has(BRAND_PARAMETER);

  // A link to a chat that names no brand is to one of the person's own, whichever brand is chosen.
  if (!brandId || (rest !== undefined && !namesBrand)) return <OwnChats id={id} />;
  return (
    <OwnerGate action="answerChats">
      <Inbox chatId={id} />
    </OwnerGate>
  );
}

function OwnChats({ id }: { id: string }): ReactNode {
  const user = useStore(client.auth.$user);
  const { isPerson, isLoading, error, refetch } = useIsPerson(id);
  // The first answer chooses the layout. After that, the list stays while the next chat is looked up.
  const [hasChosen, setHasChosen] = useState(false);
  if (!hasChosen && !isLoading) setHasChosen(true);

  if (user === undefined || !hasChosen) return <Loading />;
  if (error) return <ErrorNotice error={error} onRetry={refetch} />;
  const hasInbox = user?.isAnonymous === false && !brandId;
  if (hasInbox && !isPerson) return <Inbox chatId={id} isUnsure={isLoading} />;
  return <PlainChats id={id} isPerson={isPerson} isUnsure={isLoading} />;
}
