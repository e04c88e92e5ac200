import { useStore } from '@nanostores/react';
import { Link, Plus } from 'lucide';
import type { ReactNode } from 'react';
import { authOf } from '../../../sdk/auth/auth.ts';
import { call } from '../../../sdk/backend/call.ts';
import {
  PROMOTION_LIMITS,
  type Promotion,
  phaseOf,
} from '../../../sdk/model/promotions/promotion.ts';
import { formatDate } from '../../../sdk/model/time/dates.ts';
import type { Translate } from '../../labels/translate.ts';
import { Icon } from '../../ui/icon.tsx';
import { NoAnswerNotice } from '../../ui/no-answer-notice.tsx';
import { Notice } from '../../ui/notice.tsx';
import { useAnswer } from '../../ui/use-answer.ts';
import { useKeptCurrent } from '../../ui/use-kept-current.ts';
import { useTranslate } from '../../ui/use-translate.ts';
import { AddButton } from '../editor-pieces.tsx';
import type { OfferProps } from '../sticker-editor.ts';
import { icon } from './icon.ts';

export function GiftOffer({ editing, onChoose }: OfferProps<'gift'>): ReactNode {
  const t = useTranslate();
  const { backend, isOnHost } = editing;
  const user = useStore(authOf(backend).$user);
  if (user === undefined) return null;

  if (!user || user.isAnonymous) {
    return (
      <Notice tone="info">
        {t(
          'wizard.prize.needsAccount',
          'Promotions need an account. Sign in to offer a prize, or go on without one.',
        )}
      </Notice>
    );
  }

  // Neither a partner's page nor a manager may list somebody's promotions.
  const actingFor = backend.brand ?? user.userId;
  if (isOnHost && (editing.ownerId ?? actingFor) === actingFor)
    return <OwnPromotions editing={editing} onChoose={onChoose} />;
  return (
    <AddButton
      icon={Link}
      name={t('wizard.prize.attach', 'Attach a promotion')}
      detail={t('wizard.prize.attachHint', 'By the link on its page')}
      onClick={() => onChoose({})}
    />
  );
}

function standingOf(t: Translate, promotion: Promotion): string {
  const { start, end, timeZone } = promotion;
  const style = { timeZone, locale: t.locale };
  const phase = phaseOf(promotion, Date.now());
  if (phase === 'disabled') return t('wizard.prize.disabled', 'Disabled for now');
  if (phase === 'upcoming')
    return t('ui.opens', 'Opens {time}', { time: formatDate(start, style) });
  return end
    ? t('wizard.prize.openUntil', 'Open until {time}', { time: formatDate(end, style) })
    : t('wizard.prize.open', 'Open');
}

function OwnPromotions({ editing: { backend }, onChoose }: OfferProps<'gift'>): ReactNode {
  const t = useTranslate();
  const answer = useAnswer(() =>
    call(backend, 'listPromotions', { limit: PROMOTION_LIMITS.perOwner }),
  );
  useKeptCurrent(answer.askAgain);
  const current = answer.value?.items.filter(
    (promotion) => phaseOf(promotion, Date.now()) !== 'ended',
  );

  return (
    <>
      <NoAnswerNotice answer={answer} />
      {current?.length === 0 && (
        <Notice tone="info">{t('wizard.prize.none', 'You have no promotion running yet.')}</Notice>
      )}
      <div className="offers">
        {current?.map((promotion) => (
          <AddButton
            key={promotion.id}
            icon={icon}
            name={promotion.name}
            detail={standingOf(t, promotion)}
            onClick={() => onChoose({ promotionId: promotion.id })}
          />
        ))}
      </div>
      <div className="tools">
        <a className="button" part="button" href="/promotions/create">
          <Icon of={Plus} size={18} />
          {t('wizard.prize.create', 'Create a promotion')}
        </a>
      </div>
    </>
  );
}
