import './dashboard.css';
import type { ReactNode } from 'react';
import type { Promotion } from 'storylens';
import { useTranslate } from '../../../../widgets/ui/use-translate.ts';
import { BackLink } from '../../../ui/back-link.tsx';
import { useTitle } from '../../../ui/use-title.ts';
import { describePhase, PhaseTag } from '../promotion-labels.tsx';

export function DashboardHeading({
  promotion,
  children,
}: {
  promotion: Promotion;
  children?: ReactNode;
}): ReactNode {
  const t = useTranslate();
  useTitle(promotion.name);
  return (
    <>
      <BackLink to="/promotions">{t('site.promotions.title', 'Promotions')}</BackLink>
      <div className="page-heading">
        <div className="promo-title">
          <h1 dir="auto">{promotion.name}</h1>
          <p className="hint">
            <PhaseTag promotion={promotion} /> {describePhase(t, promotion)}
          </p>
        </div>
        {children}
      </div>
    </>
  );
}
