import type { ReactNode } from 'react';
import { useNavigate } from 'react-router';
import type { Owner } from 'storylens';
import type { Save } from '../../../sdk/model/documents/revision.ts';
import { Button } from '../../../widgets/ui/button.tsx';
import { Form } from '../../../widgets/ui/form.tsx';
import { TextField } from '../../../widgets/ui/text-field.tsx';
import { useEdit } from '../../../widgets/ui/use-edit.ts';
import { useTranslate } from '../../../widgets/ui/use-translate.ts';
import { client } from '../../client.ts';
import { HUB_PATH, HubLink } from '../../owner/hub-link.tsx';
import { useOwner } from '../../owner/use-owner.ts';
import { WithOwner } from '../../owner/with-owner.tsx';
import { Card } from '../../ui/card.tsx';
import { ChatSnippet } from '../../ui/chat-snippet.tsx';
import { EditNotice } from '../../ui/edit-notice.tsx';

export function Page(): ReactNode {
  const t = useTranslate();
  return (
    <div className="narrow">
      <HubLink />
      <Card
        heading={t('site.embedding.title', 'Embedding')}
        lead={t(
          'site.embedding.lead',
          'Each story and promotion has a snippet of its own, where you share it.',
        )}
      >
        <WithOwner>
          {(owner) => (
            <>
              <h2>{t('site.embedding.chatHeading', 'Chat on your site')}</h2>
              <ChatSnippet userId={owner.id} />
              <h2>{t('site.embedding.sitesHeading', 'Allowed sites')}</h2>
              <p>
                {t(
                  'site.embedding.sitesAdvice',
                  'List the sites that may show your stories and promotions. With none listed, any site may. Your links work either way.',
                )}
              </p>
              <OriginsForm owner={owner} />
            </>
          )}
        </WithOwner>
      </Card>
    </div>
  );
}

function OriginsForm({ owner }: { owner: Owner }): ReactNode {
  const t = useTranslate();
  const navigate = useNavigate();
  const { refetch } = useOwner();
  const edit = useEdit({
    stored: owner,
    // As a list, so that sites which were added elsewhere join those typed here.
    toValues: ({ embedOrigins = [] }) => ({ lines: embedOrigins }),
    reload: client.owner.get,
  });
  const text = edit.values.lines.join('\n');

  async function send(save: Save): Promise<void> {
    await client.owner.setEmbedOrigins(text.split(/[\s,;]+/).filter(Boolean), save);
    await refetch();
    await navigate(HUB_PATH);
  }

  return (
    <Form onSubmit={() => edit.save(send)}>
      <TextField
        label={t('site.embedding.sites', 'Sites, one to a line')}
        rows={5}
        dir="ltr"
        autoCapitalize="none"
        spellCheck={false}
        placeholder={t('site.embedding.sitesExample', 'shop.example\n*.shop.example')}
        value={text}
        problem={edit.problem}
        onChange={(typed) => edit.set({ lines: typed.split('\n') })}
      />
      <p className="hint">
        {t(
          'site.embedding.wildcardHint',
          'A star stands for any subdomain, such as www. List the name without it too.',
        )}
      </p>
      <EditNotice of={edit} />
      <Button look="primary" type="submit" aria-busy={edit.busy}>
        {t('site.save', 'Save')}
      </Button>
    </Form>
  );
}
