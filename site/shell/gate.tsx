import { useStore } from '@nanostores/react';
import { Lock } from 'lucide';
import { Fragment, type ReactNode } from 'react';
import { Navigate, useLocation } from 'react-router';
import {
  type AccessRule,
  admits,
  audienceOf,
  claimProblem,
} from '../../sdk/model/accounts/audience.ts';
import { loginPath } from '../../sdk/model/links/site-paths.ts';
import type { Message } from '../../sdk/model/messages/message.ts';
import { useTranslate } from '../../widgets/ui/use-translate.ts';
import { client, personalClient } from '../client.ts';
import { queryOf, useOwnQuery } from '../queries.ts';
import { EmptyState } from '../ui/empty-state.tsx';
import { ErrorNotice } from '../ui/error-notice.tsx';
import { FrontPageLink } from '../ui/front-page-link.tsx';
import { useTitle } from '../ui/use-title.ts';
import { Loading } from './loading.tsx';

/** The sign-in page, set to come back to the page that is showing. */
export function useLoginPath(): string {
  return loginPath(useLocation());
}

interface GateProps {
  access: AccessRule;
  children: ReactNode;
}

/** Shows its content only to those whom `access` admits. The server decides again. */
export function Gate({ access, children }: GateProps): ReactNode {
  const user = useStore(client.auth.$user);
  const login = useLoginPath();
  if (user === undefined) return <Loading />;
  if (!admits(access, audienceOf(user))) return <Navigate to={login} replace />;
  const content =
    access.claim && user ? <ClaimGate access={access}>{children}</ClaimGate> : children;
  // Keyed, so that nothing begun for one account is finished for another.
  return <Fragment key={user?.userId}>{content}</Fragment>;
}

/** Signing in again would not help here, so it says why not. */
function ClaimGate({ access, children }: GateProps): ReactNode {
  const claims = useOwnQuery(queryOf(personalClient.roles.getClaims));
  if (!claims.data) {
    return claims.error ? (
      <ErrorNotice error={claims.error} onRetry={claims.refetch} />
    ) : (
      <Loading />
    );
  }

  const problem = claimProblem(access, claims.data);
  return problem ? <Refusal reason={problem} /> : children;
}

export function Refusal({ reason }: { reason: Message }): ReactNode {
  const t = useTranslate();
  useTitle(t('site.gate.title', 'Not for this account'));
  return (
    <EmptyState
      icon={Lock}
      heading={t('site.gate.heading', 'This page is not for your account')}
      action={<FrontPageLink />}
    >
      {t(reason)}
    </EmptyState>
  );
}
