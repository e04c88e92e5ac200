import { type ReactNode, useState } from 'react';
import { configOf } from '../../sdk/config/config.ts';
import type { StorylensError } from '../../sdk/model/errors/error.ts';
import { Button } from '../ui/button.tsx';
import { Notice } from '../ui/notice.tsx';
import { useAnswer } from '../ui/use-answer.ts';
import { useScrollIntoView } from '../ui/use-scroll-into-view.ts';
import { useTranslate } from '../ui/use-translate.ts';
import { awaitsDraw } from './card-state.ts';
import { ContactForm } from './contact-form.tsx';
import type { ScreenProps } from './screen-props.ts';

/** Safari forgets a guest after seven days without a visit, and a gift lasts longer. */
export function KeepGift({ state, backend, game }: ScreenProps): ReactNode {
  const t = useTranslate();
  const [address, setAddress] = useState<string>();
  if (address) {
    return (
      <Notice tone="success">
        {t('prize.keep.sent', 'A link to your prize is on its way to {address}.', { address })}
      </Notice>
    );
  }
  if (state.standing?.contact !== 'needed') return null;
  return (
    <AddressOffer
      backend={backend}
      state={state}
      heading={t('prize.keep.heading', 'Keep your prize')}
      action={t('prize.keep.send', 'Send it to me')}
      otherwise={t('prize.keep.saveLink', 'Open your prize, and save its link.')}
      onConfirmed={(confirmed) => {
        setAddress(confirmed);
        void game.refresh();
      }}
    />
  );
}

/** The final draw may be more than a week away, too. */
export function KeepEntry({ state, backend, game }: ScreenProps): ReactNode {
  const t = useTranslate();
  if (state.standing?.contact !== 'needed' || !awaitsDraw(state)) return null;
  return (
    <AddressOffer
      backend={backend}
      state={state}
      heading={t('prize.keep.entry', 'Do not miss a win')}
      action={t('prize.keep.tellMe', 'Tell me if I win')}
      otherwise={t('prize.keep.comeBack', 'Come back here every few days.')}
      onConfirmed={() => game.refresh()}
    />
  );
}

interface AddressOfferProps extends Pick<ScreenProps, 'backend' | 'state'> {
  heading: string;
  action: string;
  /** The advice where the host cannot send messages. */
  otherwise: string;
  onConfirmed(address: string): void;
}

function AddressOffer(props: AddressOfferProps): ReactNode {
  const t = useTranslate();
  const { backend, state, heading, action, otherwise, onConfirmed } = props;
  const [isAsking, setIsAsking] = useState(false);
  const [error, setError] = useState<StorylensError>();
  const canSend = useAnswer(() => configOf(backend).get()).value?.channels.length !== 0;

  // On a phone it is below the fold. Only an entry made just now may scroll the page to it.
  const section = useScrollIntoView<HTMLElement>(state.receipt !== undefined);

  function ask(failure?: StorylensError): void {
    setError(failure);
    setIsAsking(!failure);
  }

  return (
    <section className="keep" ref={section}>
      <h3>{heading}</h3>
      <p className="hint">
        {t('prize.keep.why', 'A browser can forget a guest within a week.')} {!canSend && otherwise}
      </p>
      {error && <Notice tone="problem">{t(error.reason)}</Notice>}
      {canSend && !isAsking && <Button onClick={() => ask()}>{action}</Button>}
      {isAsking && (
        <ContactForm
          backend={backend}
          ownerId={state.offer.kit?.ownerId}
          onConfirmed={({ address }) => onConfirmed(address)}
          onUnreachable={ask}
        />
      )}
    </section>
  );
}
