import { RotateCcw } from 'lucide';
import { type ReactNode, useState } from 'react';
import { flushSync } from 'react-dom';
import { Button } from '../../widgets/ui/button.tsx';
import { enterPromotion } from './entering.ts';
import { type PrizeCardArgs, SamplePrizeCard } from './sample-widgets.tsx';
import { Surface } from './surface.tsx';

/** Each round is a new card, which is entered at once. */
export function ReplayableReveal(args: PrizeCardArgs): ReactNode {
  const [round, setRound] = useState(0);

  async function replay(): Promise<void> {
    flushSync(() => setRound(round + 1));
    await enterPromotion();
  }

  return (
    <>
      <Surface bare>
        <Button icon={RotateCcw} onClick={replay}>
          Replay the reveal
        </Button>
      </Surface>
      <SamplePrizeCard key={round} {...args} />
    </>
  );
}
