import { Gift, Ticket } from 'lucide';
import type { ReactNode } from 'react';
import { formatZonedTime } from '../../sdk/model/time/dates.ts';
import { onDemand } from '../ui/on-demand.tsx';
import { useTranslate } from '../ui/use-translate.ts';
import { awaitsDraw } from './card-state.ts';
import { Message } from './message.tsx';
import { OwnTicket } from './own-ticket.tsx';
import type { ScreenProps, Screens } from './screen-props.ts';

const KeepEntry = onDemand(async () => (await import('./keep-gift.tsx')).KeepEntry);

/** For somebody who has entered, and holds no prize. */
export const SCREENS: Screens = {
  'in-the-draw': ({ t, ...props }) => (
    <>
      <Message icon={Ticket} heading={t('prize.draw.heading', 'You are in the draw')}>
        {props.state.offer.prizes.some(
          ({ draw, remaining }) => draw === 'instant' && remaining,
        ) && <p>{t('prize.draw.noInstantWin', 'No instant win this time.')}</p>}
        <WhatNext {...props} />
      </Message>
      {props.state.standing?.contact === 'needed' && <KeepEntry {...props} />}
    </>
  ),
  lost: ({ t, ...props }) => (
    <Message icon={Gift} heading={t('prize.lost.heading', 'Not this time')}>
      <p>{t('prize.lost.thanks', 'Thank you for taking part.')}</p>
      <WhatNext {...props} />
    </Message>
  ),
  entered: ({ t, ...props }) => (
    <>
      <Message icon={Ticket} heading={t('prize.entered', 'You have already entered')}>
        <WhatNext {...props} />
      </Message>
      {props.state.standing?.contact === 'needed' && <KeepEntry {...props} />}
    </>
  ),
};

function WhatNext(props: ScreenProps): ReactNode {
  const { offer, standing } = props.state;
  const t = useTranslate();
  const when = offer.end
    ? t('prize.draw.after', 'The final draw is after {time}.', {
        time: formatZonedTime(offer.end, offer.timeZone, t.locale),
      })
    : t('prize.draw.atEnd', 'The final draw is at the end.');
  const how =
    standing?.contact === 'confirmed'
      ? t('prize.draw.willTell', 'Winners get a message.')
      : t('prize.draw.lookAgain', 'Look here again then.');
  const next = standing?.nextEntryAt;
  return (
    <>
      {awaitsDraw(props.state) && (
        <p>
          {when} {how}
        </p>
      )}
      {next && (
        <p>
          {t('prize.nextEntry', 'You can enter again from {time}.', {
            time: formatZonedTime(next, offer.timeZone, t.locale),
          })}
        </p>
      )}
      <OwnTicket {...props} />
    </>
  );
}
