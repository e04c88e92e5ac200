import { useStore } from '@nanostores/react';
import type { ReactNode } from 'react';
import { Navigate } from 'react-router';
import { pathForBrand } from '../../../../sdk/model/brands/brand-paths.ts';
import { promotionPath } from '../../../../sdk/model/promotions/promotion-paths.ts';
import { useTranslate } from '../../../../widgets/ui/use-translate.ts';
import { brandId, client } from '../../../client.ts';
import { OwnerGate } from '../../../owner/owner-gate.tsx';
import { useBrands, useOwnerId } from '../../../owner/use-owner.ts';
import { Loading } from '../../../shell/loading.tsx';
import { BackLink } from '../../../ui/back-link.tsx';

interface OwnCounterProps {
  promotionId: string;
  children: ReactNode;
}

/** The desk without a staff link. A till's bookmark opens it for the promotion's owner, whoever was chosen. */
export function OwnCounter({ promotionId, children }: OwnCounterProps): ReactNode {
  const t = useTranslate();
  const userId = useStore(client.auth.$user)?.userId;
  const { data, isLoading } = useBrands();
  const ownerId = useOwnerId();

  if (ownerId && !promotionId.startsWith(ownerId)) {
    if (isLoading) return <Loading />;
    const brand = data?.items.find(({ id }) => promotionId.startsWith(id));
    if (brand || (userId && promotionId.startsWith(userId))) {
      return (
        <Navigate to={pathForBrand(promotionPath(promotionId, 'redeem'), brand?.id)} replace />
      );
    }
  }
  return (
    <OwnerGate action="redeemGifts">
      {children}
      {brandId && <BackLink to="/promotions">{t('site.promotions.title', 'Promotions')}</BackLink>}
    </OwnerGate>
  );
}
