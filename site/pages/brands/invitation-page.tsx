import './brands.css';
import { useStore } from '@nanostores/react';
import { useMutation } from '@tanstack/react-query';
import { MailOpen } from 'lucide';
import type { ReactNode } from 'react';
import { Link, useNavigate, useParams } from 'react-router';
import type { ReceivedInvitation } from 'storylens';
import { isId } from '../../../sdk/model/documents/ids.ts';
import { Button } from '../../../widgets/ui/button.tsx';
import { isRefusal } from '../../../widgets/ui/is-refusal.ts';
import { useTranslate } from '../../../widgets/ui/use-translate.ts';
import { client } from '../../client.ts';
import { BrandMark } from '../../owner/brand-mark.tsx';
import { ROLE_TEXTS } from '../../owner/role-texts.ts';
import { switchPath } from '../../owner/start-path.ts';
import { useHasAccount } from '../../owner/use-owner.ts';
import { queryOf, useOwnQuery } from '../../queries.ts';
import { useLoginPath } from '../../shell/gate.tsx';
import { Loading } from '../../shell/loading.tsx';
import { Card } from '../../ui/card.tsx';
import { EmptyState } from '../../ui/empty-state.tsx';
import { ErrorNotice } from '../../ui/error-notice.tsx';
import { useTitle } from '../../ui/use-title.ts';
import { BrokenInvitationLink, InvitationRefused } from './invitation-refused.tsx';

export function Page(): ReactNode {
  const t = useTranslate();
  useTitle(t('site.invitation.title', 'Invitation'));
  const brandId = (useParams()['*'] ?? '').replace(/\/$/, '').toLowerCase();
  const user = useStore(client.auth.$user);
  const hasAccount = useHasAccount();
  const { data, error, refetch } = useOwnQuery({
    ...queryOf(client.brands.getInvitation, brandId),
    enabled: hasAccount && isId(brandId),
    gcTime: 0,
  });

  if (!isId(brandId)) return <BrokenInvitationLink />;
  if (user !== undefined && !hasAccount) return <SignInFirst />;
  if (error && isRefusal(error)) return <InvitationRefused brandId={brandId} error={error} />;
  if (data) return <Offer invitation={data} />;
  return error ? <ErrorNotice error={error} onRetry={refetch} /> : <Loading />;
}

/** It names no brand: only the invited address is told whose the invitation is. */
function SignInFirst(): ReactNode {
  const t = useTranslate();
  const signIn = (
    <Link className="button primary" to={useLoginPath()}>
      {t('site.invitation.signIn', 'Sign in to accept')}
    </Link>
  );
  return (
    <EmptyState
      icon={MailOpen}
      heading={t('site.invitation.signedOut', 'You are invited to join a brand')}
      action={signIn}
    >
      {t(
        'site.invitation.signedOutAdvice',
        'Sign in with the email address that the invitation was sent to. If you are new here, that makes your account.',
      )}
    </EmptyState>
  );
}

function Offer({ invitation }: { invitation: ReceivedInvitation }): ReactNode {
  const t = useTranslate();
  const navigate = useNavigate();
  const { brandId, brandName: name, role, from } = invitation;
  const accept = useMutation({
    mutationFn: () => client.brands.acceptInvitation(brandId),
    onSuccess: () => navigate(switchPath(brandId), { replace: true }),
  });
  const decline = useMutation({
    mutationFn: () => client.brands.declineInvitation(brandId),
    onSuccess: () => navigate('/brands', { replace: true }),
  });

  // It was answered in another tab, or withdrawn, since this page was opened.
  if (accept.error && isRefusal(accept.error)) {
    return <InvitationRefused brandId={brandId} error={accept.error} />;
  }
  return (
    <div className="brand-page narrow">
      <Card
        heading={t('site.invitation.heading', 'Join {name}', { name })}
        lead={from && t('site.invitation.from', '{from} has invited you.', { from })}
      >
        <div className="rows setting">
          <BrandMark brand={{ id: brandId, name }} size={44} />
          <span>
            <strong>{t(ROLE_TEXTS[role].name)}</strong>
            <span className="hint">{t(ROLE_TEXTS[role].detail)}</span>
          </span>
        </div>
        <p className="hint">
          {t(
            'site.invitation.shared',
            'Its admins will see your name, photo and email address. Your own stories, chats and prizes stay yours.',
          )}
        </p>
        <ErrorNotice error={accept.error ?? decline.error} />
        <div className="actions">
          <Button look="primary" aria-busy={accept.isPending} onClick={() => accept.mutate()}>
            {t('site.invitation.accept', 'Accept')}
          </Button>
          <Button aria-busy={decline.isPending} onClick={() => decline.mutate()}>
            {t('site.invitation.decline', 'Decline')}
          </Button>
        </div>
      </Card>
    </div>
  );
}
