import { type CSSProperties, type ReactNode, useRef, useState } from 'react';
import type { Backend } from '../../sdk/backend/backend.ts';
import { unreachable } from '../../sdk/backend/reply.ts';
import { Button } from './button.tsx';
import { Notice } from './notice.tsx';
import { onDemand } from './on-demand.tsx';
import type { StartAgainProps } from './start-again.tsx';
import { useTranslate } from './use-translate.ts';

const StartAgain = onDemand<StartAgainProps>(
  async () => (await import('./start-again.tsx')).StartAgain,
  function Meanwhile({ hasFailed }) {
    const t = useTranslate();
    return hasFailed && <Notice tone="problem">{t(unreachable().reason)}</Notice>;
  },
);

// Not in a stylesheet, which the wizard would fetch too.
const ROW: CSSProperties = { display: 'flex', alignItems: 'center', gap: 8, textAlign: 'start' };
const TEXT: CSSProperties = { flex: 1, minWidth: 0, overflowWrap: 'anywhere' };
const ACTION: CSSProperties = { flex: 'none', color: 'var(--_primary)' };

export interface NotYouProps {
  backend: Backend;
  /** What this browser's guest has confirmed. */
  address: string;
  onLeft?(): void;
}

/**
 * Shows the address that a widget would use, and lets the next person at a shared device start as
 * a new guest. The last one's prizes, chats and reminders stay with their address.
 */
export function NotYou({ address, ...props }: NotYouProps): ReactNode {
  const t = useTranslate();
  const row = useRef<HTMLDivElement>(null);
  const [presses, setPresses] = useState(0);

  /** The button is about to go. */
  function keepFocus(): void {
    row.current?.closest<HTMLElement>('[tabindex]')?.focus();
  }

  return (
    <>
      <div style={ROW} ref={row}>
        <p className="hint" style={TEXT}>
          {t('ui.guest.address', 'Confirmed as {address}', { address })}
        </p>
        <Button look="quiet" style={ACTION} onClick={() => setPresses(presses + 1)}>
          {t('ui.guest.notYou', 'Not you?')}
        </Button>
      </div>
      {presses > 0 && <StartAgain {...props} presses={presses} onLeaving={keepFocus} />}
    </>
  );
}
