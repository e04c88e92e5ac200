import { type ReactNode, useEffect, useState } from 'react';
import { unreachable } from '../../sdk/backend/reply.ts';
import { configOf } from '../../sdk/config/config.ts';
import { Button } from '../ui/button.tsx';
import { useTranslate } from '../ui/use-translate.ts';
import type { ScreenProps } from './screen-props.ts';

export function Confirming({ game, backend }: ScreenProps): ReactNode {
  const t = useTranslate();
  const [form, setForm] = useState<ReactNode>();
  useEffect(() => {
    // Only a guest who enters needs this code.
    Promise.all([import('../ui/confirm-contact.tsx'), configOf(backend).get()]).then(
      ([{ ConfirmContact }, { channels }]) =>
        setForm(
          <ConfirmContact backend={backend} channels={channels} onConfirmed={() => game.enter()} />,
        ),
      () => game.back(unreachable()),
    );
  }, [game, backend]);

  return (
    <>
      <div>
        <h3>{t('Where can we reach you?')}</h3>
        <p className="description">{t('We send a code now, and your gift if you win.')}</p>
      </div>
      {form}
      <Button look="quiet" onClick={() => game.back()}>
        {t('Cancel')}
      </Button>
    </>
  );
}
