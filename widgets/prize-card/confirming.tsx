import type { ReactNode } from 'react';
import { Button } from '../ui/button.tsx';
import { useTranslate } from '../ui/use-translate.ts';
import { ContactForm } from './contact-form.tsx';
import type { ScreenProps } from './screen-props.ts';

export function Confirming({ state, game, backend }: ScreenProps): ReactNode {
  const t = useTranslate();
  return (
    <>
      <div>
        <h3>{t('prize.confirm.heading', 'Where can we reach you?')}</h3>
        <p className="description">
          {t('prize.confirm.why', 'We send a code now, and your prize if you win.')}
        </p>
      </div>
      <ContactForm
        backend={backend}
        ownerId={state.offer.kit?.ownerId}
        // One from elsewhere on the page, such as the chat, is shown before it is used.
        onConfirmed={(_contact, wasKnown) =>
          wasKnown ? game.refresh().then(() => game.back()) : game.enter()
        }
        onUnreachable={(error) => game.back(error)}
      />
      <Button look="quiet" onClick={() => game.back()}>
        {t('ui.cancel', 'Cancel')}
      </Button>
    </>
  );
}
