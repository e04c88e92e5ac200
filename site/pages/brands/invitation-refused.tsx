import { useMutation } from '@tanstack/react-query';
import { CircleCheck, MailQuestionMark, MailX } from 'lucide';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { pathForBrand } from '../../../sdk/model/brands/brand-paths.ts';
import { toStorylensError } from '../../../sdk/model/errors/error.ts';
import { Button } from '../../../widgets/ui/button.tsx';
import { useTranslate } from '../../../widgets/ui/use-translate.ts';
import { client } from '../../client.ts';
import { switchPath } from '../../owner/start-path.ts';
import { useLoginPath } from '../../shell/gate.tsx';
import { EmptyState } from '../../ui/empty-state.tsx';
import { ErrorNotice } from '../../ui/error-notice.tsx';
import { FrontPageLink } from '../../ui/front-page-link.tsx';

export function BrokenInvitationLink(): ReactNode {
  const t = useTranslate();
  return (
    <EmptyState
      icon={MailQuestionMark}
      heading={t('site.invitation.missing', 'This invitation cannot be found')}
      action={<FrontPageLink />}
    >
      {t(
        'site.invitation.missingAdvice',
        'The link may be cut short. Open it from the email again.',
      )}
    </EmptyState>
  );
}

export function InvitationRefused({
  brandId,
  error,
}: {
  brandId: string;
  error: Error;
}): ReactNode {
  const t = useTranslate();
  const { reason } = toStorylensError(error);

  if (reason.id === 'error.invitation.joined') {
    const open = (
      <Link className="button primary" to={switchPath(brandId)} replace>
        {t('site.invitation.open', 'Open the brand')}
      </Link>
    );
    return (
      <EmptyState
        icon={CircleCheck}
        heading={t('site.invitation.joined', 'You are a member')}
        action={open}
      >
        {t(reason)}
      </EmptyState>
    );
  }
  if (reason.id === 'error.invitation.misdirected') {
    return (
      <EmptyState
        icon={MailQuestionMark}
        heading={t('site.invitation.misdirected', 'No invitation for this account')}
        action={<ChangeAccount />}
      >
        {t(reason)}
      </EmptyState>
    );
  }
  return (
    <EmptyState
      icon={MailX}
      heading={t('site.invitation.over', 'This invitation cannot be accepted')}
      action={<FrontPageLink />}
    >
      {t(reason)}
    </EmptyState>
  );
}

function ChangeAccount(): ReactNode {
  const t = useTranslate();
  const login = pathForBrand(useLoginPath(), undefined);
  const { mutate, error, isPending } = useMutation({
    mutationFn: () => client.auth.signOut(),
    // A fresh page, as after any sign-out.
    onSuccess: () => location.replace(login),
  });
  return (
    <>
      <Button look="primary" aria-busy={isPending} onClick={() => mutate()}>
        {t('site.invitation.changeAccount', 'Sign in with another address')}
      </Button>
      <ErrorNotice error={error} />
    </>
  );
}
