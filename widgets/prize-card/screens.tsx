import { Clock, Gift, Ticket } from 'lucide';
import type { ComponentType, ReactNode } from 'react';
import { shortTicket } from '../../sdk/model/entry.ts';
import { promotionPath } from '../../sdk/model/promotion-paths.ts';
import { formatZonedTime } from '../../sdk/model/zoned-format.ts';
import { awaitsDraw, type Screen } from './card-state.ts';
import { Confirming } from './confirming.tsx';
import { Message } from './message.tsx';
import { Open } from './open.tsx';
import { PrizeList } from './prize-list.tsx';
import { Revealing, Won } from './reveal-screens.tsx';
import type { ScreenProps } from './screen-props.ts';
import { Upcoming } from './upcoming.tsx';

export const SCREENS: Record<Screen, ComponentType<ScreenProps>> = {
  upcoming: Upcoming,
  open: Open,
  confirming: Confirming,
  revealing: Revealing,
  won: Won,

  'in-the-draw': (props) => (
    <Message icon={Ticket} heading="You are in the draw">
      {props.state.offer.prizes.some(({ draw, remaining }) => draw === 'instant' && remaining) && (
        <p>No instant win this time.</p>
      )}
      <WhatNext {...props} />
    </Message>
  ),
  lost: (props) => (
    <Message icon={Gift} heading="Not this time">
      <p>Thank you for taking part.</p>
      <WhatNext {...props} />
    </Message>
  ),
  entered: (props) => (
    <Message icon={Ticket} heading="You have already entered">
      <WhatNext {...props} />
    </Message>
  ),
  ended: (props) => (
    <Message icon={Clock} heading="This promotion has ended">
      <p>{afterTheEnd(props)}</p>
      <OwnTicket {...props} />
    </Message>
  ),
  gone: () => (
    <Message icon={Gift} heading="All gone">
      <p>Every prize has found its winner.</p>
    </Message>
  ),
  disabled: () => (
    <Message icon={Clock} heading="Not open at the moment">
      <p>Please look again later.</p>
    </Message>
  ),
  'on-host': ({ state: { offer }, backend }) => (
    <>
      <PrizeList offer={offer} />
      <a
        className="button primary"
        href={backend.host + promotionPath(offer.id)}
        target="_blank"
        rel="noopener"
      >
        Enter with your account
      </a>
    </>
  ),
};

function WhatNext(props: ScreenProps): ReactNode {
  const { offer, standing } = props.state;
  const when = offer.end ? `after ${formatZonedTime(offer.end, offer.timeZone)}` : 'at the end';
  const how =
    standing?.contact === 'confirmed' ? 'Winners get a message.' : 'Look here again then.';
  const next = standing?.nextEntryAt;
  return (
    <>
      {awaitsDraw(props.state) && (
        <p>
          The final draw is {when}. {how}
        </p>
      )}
      {next && <p>You can enter again from {formatZonedTime(next, offer.timeZone)}.</p>}
      <OwnTicket {...props} />
    </>
  );
}

function OwnTicket({ state: { receipt, standing } }: ScreenProps): ReactNode {
  const entry = receipt?.entry ?? standing?.lastEntry;
  return entry && <p className="hint">Your ticket: {shortTicket(entry.ticket)}</p>;
}

function afterTheEnd({ state }: ScreenProps): string {
  const { offer, standing } = state;
  if (awaitsDraw(state)) return 'The winners are being drawn.';
  if (standing?.lastEntry && standing.gifts.length === 0) {
    return 'Not this time. Thank you for taking part.';
  }
  return `It closed on ${formatZonedTime(offer.end, offer.timeZone)}.`;
}
