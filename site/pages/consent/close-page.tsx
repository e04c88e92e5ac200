import { type ReactNode, useEffect } from 'react';
import { Card } from '../../ui/card.tsx';
import { deliverAnswerAndClose } from './opener.ts';

export function Page(): ReactNode {
  useEffect(deliverAnswerAndClose, []);
  return (
    <Card
      heading="All done"
      lead="You can close this window, and go back to the page that you came from."
    />
  );
}
