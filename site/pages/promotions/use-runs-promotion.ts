import { useStore } from '@nanostores/react';
import { useSearchParams } from 'react-router';
import { client } from '../../client.ts';
import { queryOf, useOwnQuery } from '../../queries.ts';

/** Whether a promotion's page is its dashboard for whoever is here. Nothing until that is known. */
export function useRunsPromotion(promotionId: string): boolean | undefined {
  const user = useStore(client.auth.$user);
  const [search] = useSearchParams();
  const mayBeDashboard = promotionId !== '' && search.get('view') !== 'public';
  const mayBeOwner = mayBeDashboard && user?.isAnonymous === false;
  const access = useOwnQuery({
    ...queryOf(client.promotions.getAccess, promotionId),
    enabled: mayBeOwner,
  });

  // A refusal or a failure is an answer too: the card is open to all.
  if ((mayBeDashboard && user === undefined) || (mayBeOwner && !access.isFetched)) return undefined;
  return mayBeOwner && access.data?.actions.includes('readReports') === true;
}
