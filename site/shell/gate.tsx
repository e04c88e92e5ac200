import { useStore } from '@nanostores/react';
import { Fragment, type ReactNode } from 'react';
import { Navigate, useLocation } from 'react-router';
import { type AccessRule, admits, audienceOf } from '../../sdk/model/audience.ts';
import { client } from '../client.ts';
import { Loading } from './loading.tsx';

/** The sign-in page, set to come back to the page that is showing. */
export function useLoginPath(): string {
  const { pathname, search } = useLocation();
  return `/login?${new URLSearchParams({ next: pathname + search })}`;
}

/** Shows its content only to those whom `access` admits. The server decides again. */
export function Gate({ access, children }: { access: AccessRule; children: ReactNode }): ReactNode {
  const user = useStore(client.auth.$user);
  const loginPath = useLoginPath();
  if (user === undefined) return <Loading />;
  if (!admits(access, audienceOf(user))) return <Navigate to={loginPath} replace />;
  // Keyed, so that nothing begun for one account is finished for another.
  return <Fragment key={user?.userId}>{children}</Fragment>;
}
