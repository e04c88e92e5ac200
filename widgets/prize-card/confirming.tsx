import type { ReactNode } from 'react';
import { Button } from '../ui/button.tsx';
import { useTranslate } from '../ui/use-translate.ts';
import { ContactForm } from './contact-form.tsx';
import type { ScreenProps } from './screen-props.ts';

export function Confirming({ game, backend }: ScreenProps): ReactNode {
  const t = useTranslate();
  return (
    <>
      <div>
        <h3>{t('Where can we reach you?')}</h3>
        <p className="description">{t('We send a code now, and your gift if you win.')}</p>
      </div>
      <ContactForm
        backend={backend}
        onConfirmed={() => game.enter()}
        onUnreachable={(error) => game.back(error)}
      />
      <Button look="quiet" onClick={() => game.back()}>
        {t('Cancel')}
      </Button>
    </>
  );
}
