import type { ReactNode } from 'react';
import { PROMOTION_LIMITS } from '../../../../sdk/model/promotions/promotion.ts';
import { client } from '../../../client.ts';
import { queryOf, useOwnQuery } from '../../../queries.ts';
import { NotFound } from '../../../shell/not-found.tsx';
import { Loaded } from '../loaded.tsx';
import { DashboardHeading } from './heading.tsx';
import { Report } from './report.tsx';

/** The dashboard of those who may read a promotion's figures, but not its entries or codes. */
export function Summary({ promotionId }: { promotionId: string }): ReactNode {
  const query = useOwnQuery({
    ...queryOf(client.promotions.list, { limit: PROMOTION_LIMITS.perOwner }),
    gcTime: 0,
  });
  return (
    <Loaded query={query}>
      {({ items }) => {
        const promotion = items.find(({ id }) => id === promotionId);
        if (!promotion) return <NotFound />;
        return (
          <>
            <DashboardHeading promotion={promotion} />
            <Report promotion={promotion} />
          </>
        );
      }}
    </Loaded>
  );
}
