import { useStore } from '@nanostores/react';
import { Gift } from 'lucide';
import { type ReactNode, useEffect, useRef } from 'react';
import type { Backend } from '../../sdk/backend/backend.ts';
import type { StorylensError } from '../../sdk/model/errors/error.ts';
import { promotionPath } from '../../sdk/model/promotions/promotion-paths.ts';
import { Button } from '../ui/button.tsx';
import { NotYou } from '../ui/not-you.tsx';
import { onDemand } from '../ui/on-demand.tsx';
import { useTranslate } from '../ui/use-translate.ts';
import { screenOf } from './card-state.ts';
import { Message } from './message.tsx';
import type { PrizeGame } from './prize-game.ts';
import { viewOf } from './screens.tsx';

const Tickets = onDemand(async () => (await import('./tickets/tickets-panel.tsx')).TicketsPanel);
const Passport = onDemand(async () => (await import('./passport/passport.tsx')).Passport);

interface CardViewProps {
  game: PrizeGame;
  backend: Backend;
  isRehearsal: boolean;
  addStyles(css: string): void;
}

export function CardView({ game, backend, isRehearsal, addStyles }: CardViewProps): ReactNode {
  const t = useTranslate();
  const { offer, ...rest } = useStore(game.$state);
  const screen = offer && screenOf({ ...rest, offer });
  // Not while an entry is on its way, which would then be answered to the next person.
  const address = !rest.step && rest.standing?.address;
  const body = useRef<HTMLDivElement>(null);
  const isBeingUsed = useRef(false);

  // After every drawing, because the game takes no new language while an entry is under way.
  useEffect(() => game.readIn(t.locale));

  // The button that had the focus has gone. A change that time brought takes none from the page.
  useEffect(() => {
    if (isBeingUsed.current) body.current?.focus();
    isBeingUsed.current = screen === 'confirming' || screen === 'revealing';
  }, [screen]);

  if (!offer || !screen) return <CardLoading />;
  const Screen = viewOf(screen);
  const props = { state: { ...rest, offer }, game, backend, addStyles };
  const hasTickets = rest.standing?.tickets || (rest.receipt ?? rest.standing)?.referralCode;
  const passport = offer.trail && !rest.step && <Passport {...props} />;
  // Most come back for their passport, but news such as a win goes before it.
  const passportLeads = ['open', 'trail', 'entered'].includes(screen);
  return (
    <section
      className="widget card"
      part="card"
      aria-label={offer.name}
      data-screen={screen}
      onSubmit={() => {
        isBeingUsed.current = true;
      }}
    >
      {isRehearsal && (
        <p className="rehearsal">{t('prize.testMode', 'Test mode: nothing is stored')}</p>
      )}
      {offer.pictureUrl && <img className="banner" part="picture" src={offer.pictureUrl} alt="" />}
      <header part="header" dir="auto">
        {/* The name sets the direction, as a brand often keeps its Latin letters in Arabic. */}
        {offer.brand && (
          <p className="brand">
            <bdi>{offer.brand}</bdi>
          </p>
        )}
        <h2>{offer.name}</h2>
      </header>
      <div className="body" part="body" ref={body} tabIndex={-1}>
        {address && <NotYou key={address} backend={backend} address={address} />}
        {passportLeads && passport}
        <Screen {...props} t={t} />
        {hasTickets && <Tickets {...props} />}
        {!passportLeads && passport}
      </div>
      <footer part="footer">
        <details>
          <summary>{t('prize.rules', 'Official rules')}</summary>
          <p dir="auto">{offer.rules}</p>
        </details>
        <a href={backend.host + promotionPath(offer.id, 'fairness')} target="_blank" rel="noopener">
          {t('prize.checkDraw', 'Check the draw')}
        </a>
      </footer>
    </section>
  );
}

export function CardLoading(): ReactNode {
  const t = useTranslate();
  return (
    <div className="widget card waiting" part="card">
      <p role="status">{t('ui.loading', 'Loading...')}</p>
    </div>
  );
}

export function CardFailure({
  error,
  onRetry,
}: {
  error: StorylensError;
  onRetry(): void;
}): ReactNode {
  const t = useTranslate();
  const isMissing = error.code === 'not-found' || error.code === 'invalid-argument';
  const canRetry = !isMissing && error.code !== 'permission-denied';
  return (
    <div className="widget card waiting" part="card">
      <Message icon={Gift} heading={t('prize.cannotLoad', 'Unable to load the Promotion')}>
        <p>{isMissing ? t('prize.missing', 'It may have been removed.') : t(error.reason)}</p>
        {canRetry && <Button onClick={onRetry}>{t('ui.tryAgain', 'Try again')}</Button>}
        {/* The snippet's link, to the promotion on its host. */}
        {!isMissing && <slot />}
      </Message>
    </div>
  );
}
