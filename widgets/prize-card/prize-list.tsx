import { Gift } from 'lucide';
import type { ReactNode } from 'react';
import type { Offer, OfferedPrize } from '../../sdk/model/promotion-views.ts';
import { Icon } from '../ui/icon.tsx';

export function PrizeList({ offer }: { offer: Offer }): ReactNode {
  return (
    <>
      {offer.description && (
        <p className="description" dir="auto">
          {offer.description}
        </p>
      )}
      <ul className="prizes" aria-label="Prizes">
        {offer.prizes.map((prize) => (
          <li key={prize.id}>
            <PrizePicture url={prize.pictureUrl} />
            <span>
              <strong dir="auto">{prize.name}</strong>
              <span className="hint">{chanceOf(prize)}</span>
            </span>
          </li>
        ))}
      </ul>
    </>
  );
}

export function PrizePicture({ url }: { url?: string }): ReactNode {
  return <span className="thumb">{url ? <img src={url} alt="" /> : <Icon of={Gift} />}</span>;
}

function chanceOf({ draw, remaining }: OfferedPrize): string {
  if (remaining === 0) return 'All gone';
  if (draw === 'at-end') return `${remaining} in the final draw`;
  return `${remaining} left, ${draw === 'instant' ? 'to win instantly' : 'for the first to enter'}`;
}
