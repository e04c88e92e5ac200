import type { ReactNode } from 'react';
import type { Owner } from 'storylens';
import { Loading } from '../shell/loading.tsx';
import { ErrorNotice } from '../ui/error-notice.tsx';
import { useOwner } from './use-owner.ts';

/** Waits for the owner's details, on a page that needs an account. */
export function WithOwner({ children }: { children(owner: Owner): ReactNode }): ReactNode {
  const { data: owner, error, refetch } = useOwner();
  if (owner) return children(owner);
  return error ? <ErrorNotice error={error} onRetry={refetch} /> : <Loading />;
}
