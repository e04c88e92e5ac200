import { useStore } from '@nanostores/react';
import type { ReactNode } from 'react';
import type { Account } from 'storylens';
import { useKeptCurrent } from '../../../widgets/ui/use-kept-current.ts';
import { client } from '../../client.ts';
import { Loading } from '../../shell/loading.tsx';
import { ErrorNotice } from '../../ui/error-notice.tsx';

/** Waits for the signed-in user's details. `null` is nobody. */
export function WithAccount({
  children,
}: {
  children(account: Account | null): ReactNode;
}): ReactNode {
  const { account, error } = useStore(client.account.$state);
  // They may change it on another device.
  useKeptCurrent(client.account.reload);
  if (account !== undefined) return children(account);
  return error ? <ErrorNotice error={error} onRetry={client.account.reload} /> : <Loading />;
}
