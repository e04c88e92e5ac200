import { useMutation } from '@tanstack/react-query';
import { Download, Trash2 } from 'lucide';
import { type ReactNode, useState } from 'react';
import { Link } from 'react-router';
import { accountLabel } from '../../../sdk/model/accounts/user.ts';
import { toStorylensError } from '../../../sdk/model/errors/error.ts';
import { Button } from '../../../widgets/ui/button.tsx';
import { ConfirmDialog } from '../../../widgets/ui/confirm-dialog.tsx';
import { saveFile } from '../../../widgets/ui/save-file.ts';
import { useTranslate } from '../../../widgets/ui/use-translate.ts';
import { client } from '../../client.ts';
import { ErrorNotice } from '../../ui/error-notice.tsx';
import { leaveAccount } from './leave-account.ts';
import { SubPage } from './sub-page.tsx';

async function downloadData(): Promise<void> {
  const text = JSON.stringify(await client.account.export(), null, 2);
  saveFile('storylens-data.json', new Blob([text], { type: 'application/json' }));
}

export function Page(): ReactNode {
  const t = useTranslate();
  const download = useMutation({ mutationFn: downloadData });
  const deletion = useMutation({ mutationFn: client.account.delete, onSuccess: leaveAccount });
  const [isAsking, setIsAsking] = useState(false);

  return (
    <SubPage
      heading={t('site.account.dataTitle', 'Your data')}
      lead={t(
        'site.account.dataLead',
        'The download is one file with your details, your stories and links to your pictures and videos.',
      )}
    >
      {(account) => (
        <>
          <ErrorNotice error={download.error ?? deletion.error} />
          {deletion.error &&
            toStorylensError(deletion.error).reason.id === 'error.brand.lastAdminAccount' && (
              <Link className="button" to="/brands">
                {t('site.owner.toBrands', 'See your brands')}
              </Link>
            )}
          <Button
            look="primary"
            aria-busy={download.isPending}
            onClick={() => download.mutate()}
            icon={Download}
          >
            {t('site.account.download', 'Download my data')}
          </Button>
          <Button disabled={deletion.isPending} onClick={() => setIsAsking(true)} icon={Trash2}>
            {t('site.account.delete', 'Delete my account')}
          </Button>
          {isAsking && (
            <ConfirmDialog
              heading={t('site.account.deleteQuestion', 'Delete your account?')}
              action={t('site.account.confirmDelete', 'Delete for good')}
              onConfirm={() => deletion.mutate()}
              onClose={() => setIsAsking(false)}
            >
              {t(
                'site.account.deleteEffect',
                'You are signed in as {account}. Your stories, pictures and videos go with it, and their links stop working. So do your chats, prizes and reminders, also on other sites. This cannot be undone.',
                { account: accountLabel(t, account) },
              )}
            </ConfirmDialog>
          )}
        </>
      )}
    </SubPage>
  );
}
