import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { chatLink, chatPath } from '../../sdk/model/chats/chat-paths.ts';
import { chatSnippet } from '../../sdk/model/links/snippets.ts';
import { CopyField } from '../../widgets/ui/copy-field.tsx';
import { useTranslate } from '../../widgets/ui/use-translate.ts';
import { client } from '../client.ts';
import { queryOf } from '../queries.ts';

/** The two ways to let people write to an owner from elsewhere. */
export function ChatSnippet({ userId }: { userId: string }): ReactNode {
  const t = useTranslate();
  const { host } = client.backend;
  const kit = useQuery({ ...queryOf(client.kits.getForPage, chatPath(userId)), gcTime: 0 }).data
    ?.kit;
  return (
    <>
      <CopyField
        label={t('site.chats.snippet', 'Chat snippet')}
        action={t('site.chats.copySnippet', 'Copy chat snippet')}
        hint={t(
          'site.chats.snippetHint',
          'Paste it into the HTML of any page. Visitors get a chat button, and you answer under Chats.',
        )}
        text={chatSnippet(t, host, userId, kit?.accent)}
        rows={3}
      />
      <CopyField
        label={t('site.chats.link', 'Chat link')}
        action={t('site.chats.copyLink', 'Copy chat link')}
        hint={t(
          'site.chats.linkHint',
          'For an email, a profile, or a site that allows no scripts.',
        )}
        text={chatLink(host, userId)}
      />
    </>
  );
}
