import { NOT_AN_AUTHOR } from '../../owner/not-an-author.ts';
import { useMayAuthor } from '../../owner/use-may-author.ts';
import './promotions-page.css';
import { useStore } from '@nanostores/react';
import { Gift, Plus } from 'lucide';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { PROMOTION_LIMITS } from '../../../sdk/model/promotions/promotion.ts';
import { promotionPath } from '../../../sdk/model/promotions/promotion-paths.ts';
import { Icon } from '../../../widgets/ui/icon.tsx';
import { useTranslate } from '../../../widgets/ui/use-translate.ts';
import { client } from '../../client.ts';
import { useMay } from '../../owner/use-owner.ts';
import { queryOf, useOwnQuery } from '../../queries.ts';
import { EmptyState } from '../../ui/empty-state.tsx';
import { useTitle } from '../../ui/use-title.ts';
import { Loaded } from './loaded.tsx';
import { describePeriod, PhaseTag } from './promotion-labels.tsx';

export function Page(): ReactNode {
  const t = useTranslate();
  useTitle(t('site.promotions.title', 'Promotions'));
  const user = useStore(client.auth.$user);
  const may = useMay();
  const mayAuthor = useMayAuthor();
  // Without the figures, all that there is to do with a promotion is to redeem its prizes.
  const opensAt = may('readReports') ? 'item' : 'redeem';
  const query = useOwnQuery({
    ...queryOf(client.promotions.list, { limit: PROMOTION_LIMITS.perOwner }),
    gcTime: 0,
  });

  const create = mayAuthor && may('editPromotions') && (
    <Link className="button primary" to="/promotions/create">
      <Icon of={Plus} size={18} />
      {t('site.promotions.create', 'New promotion')}
    </Link>
  );
  const whyNone = mayAuthor
    ? t('site.stories.noneToView', 'What your colleagues make appears here.')
    : t(NOT_AN_AUTHOR);
  const empty = (
    <EmptyState
      icon={Gift}
      heading={t('site.promotions.none', 'No promotions yet')}
      level="h2"
      action={create}
    >
      {!create
        ? whyNone
        : t(
            'site.promotions.noneAdvice',
            'Run a promotion on your own page, and prove afterwards that it was fair.',
          )}
    </EmptyState>
  );

  return (
    <>
      <div className="page-heading">
        <h1>{t('site.promotions.title', 'Promotions')}</h1>
        {query.data?.items.length ? create : null}
      </div>
      {opensAt === 'redeem' && Boolean(query.data?.items.length) && (
        <p className="lead promo-advice">
          {t(
            'site.promotions.chooseToRedeem',
            'Choose a promotion to check and redeem its prizes.',
          )}
        </p>
      )}
      {user === null ? (
        empty
      ) : (
        <Loaded query={query}>
          {({ items: promotions }) =>
            promotions.length === 0 ? (
              empty
            ) : (
              <ul className="promo-grid">
                {promotions.map((promotion) => (
                  <li key={promotion.id}>
                    <Link to={promotionPath(promotion.id, opensAt)}>
                      <span className="promo-banner">
                        {promotion.picture ? (
                          <img src={promotion.picture.thumbUrl} alt="" loading="lazy" />
                        ) : (
                          <Icon of={Gift} size={32} />
                        )}
                        <PhaseTag promotion={promotion} />
                      </span>
                      <strong dir="auto">{promotion.name}</strong>
                      <span className="hint">{describePeriod(t, promotion)}</span>
                    </Link>
                  </li>
                ))}
              </ul>
            )
          }
        </Loaded>
      )}
    </>
  );
}
