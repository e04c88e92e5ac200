import type { ReactNode } from 'react';
import type { Draw, Promotion } from 'storylens';
import { type Message, msg } from '../../../sdk/model/messages/message.ts';
import type { Translate } from '../../../sdk/model/messages/translate.ts';
import { phaseOf } from '../../../sdk/model/promotions/promotion.ts';
import { formatZonedTime } from '../../../sdk/model/time/dates.ts';
import { useTranslate } from '../../../widgets/ui/use-translate.ts';

export const DRAW_NAMES: Record<Draw, Message> = {
  'first-come': msg('site.draw.firstCome', 'First come'),
  instant: msg('site.draw.instant', 'Instant win'),
  'at-end': msg('site.draw.atEnd', 'Drawn at the end'),
};

const PHASES = {
  disabled: { label: msg('site.phase.disabled', 'Disabled'), tone: 'plain' },
  upcoming: { label: msg('site.phase.upcoming', 'Upcoming'), tone: 'info' },
  open: { label: msg('site.phase.open', 'Open'), tone: 'good' },
  ended: { label: msg('site.phase.ended', 'Ended'), tone: 'plain' },
} as const;

export function Tag({
  tone = 'plain',
  children,
}: {
  tone?: 'plain' | 'info' | 'good' | 'bad';
  children: ReactNode;
}): ReactNode {
  return (
    <span className="promo-tag" data-tone={tone}>
      {children}
    </span>
  );
}

export function PhaseTag({ promotion }: { promotion: Promotion }): ReactNode {
  const t = useTranslate();
  const { label, tone } = PHASES[phaseOf(promotion, Date.now())];
  return <Tag tone={tone}>{t(label)}</Tag>;
}

/** What stands beside its tag. After "Ended", that is the time at which it did. */
export function describePhase(t: Translate, promotion: Promotion): string {
  const { end, timeZone } = promotion;
  const hasEnded = phaseOf(promotion, Date.now()) === 'ended';
  return hasEnded ? formatZonedTime(end, timeZone, t.locale) : describePeriod(t, promotion);
}

export function describePeriod(
  t: Translate,
  { start, end, timeZone }: Pick<Promotion, 'start' | 'end' | 'timeZone'>,
): string {
  const from = formatZonedTime(start, timeZone, t.locale);
  const until = formatZonedTime(end, timeZone, t.locale);
  if (start && end) return t('site.period.between', '{from} to {until}', { from, until });
  if (end) return t('site.period.until', 'Until {until}', { until });
  return start
    ? t('site.period.from', 'From {from}', { from })
    : t('site.period.endless', 'No end date');
}
