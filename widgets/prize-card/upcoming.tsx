import { type ReactNode, useEffect, useState } from 'react';
import { unreachable } from '../../sdk/backend/reply.ts';
import { DAY_MS, HOUR_MS, MINUTE_MS, SECOND_MS } from '../../sdk/model/durations.ts';
import { formatZonedTime } from '../../sdk/model/zoned-format.ts';
import { Button } from '../ui/button.tsx';
import { Notice } from '../ui/notice.tsx';
import { PrizeList } from './prize-list.tsx';
import type { ScreenProps } from './screen-props.ts';

export function Upcoming({ state: { offer }, game, backend }: ScreenProps): ReactNode {
  const [now, setNow] = useState(game.now());
  const [isOffline, setIsOffline] = useState(false);
  useEffect(() => {
    const timer = setInterval(() => setNow(game.now()), SECOND_MS);
    return () => clearInterval(timer);
  }, [game]);

  async function remind(): Promise<void> {
    const dialog = await import('../reminder/open-reminder.tsx').catch(() => undefined);
    setIsOffline(!dialog);
    await dialog?.openReminder(backend, { promotionId: offer.id });
  }

  const left = Math.max(0, offer.start - now);
  const parts = {
    days: left / DAY_MS,
    hours: (left % DAY_MS) / HOUR_MS,
    min: (left % HOUR_MS) / MINUTE_MS,
    sec: (left % MINUTE_MS) / SECOND_MS,
  };
  return (
    <>
      <PrizeList offer={offer} />
      <div className="countdown" role="timer" aria-label="Opens in">
        {Object.entries(parts).map(([unit, amount]) => (
          <span key={unit}>
            <strong>{`${Math.floor(amount)}`.padStart(2, '0')}</strong> {unit}
          </span>
        ))}
      </div>
      <p className="hint centred">Opens {formatZonedTime(offer.start, offer.timeZone)}</p>
      {isOffline && <Notice tone="problem">{unreachable().message}</Notice>}
      <Button look="primary" onClick={remind}>
        Remind me
      </Button>
    </>
  );
}
