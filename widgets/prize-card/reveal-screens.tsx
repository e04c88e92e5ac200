import type { CSSProperties, ReactNode } from 'react';
import type { Gift } from '../../sdk/model/gift.ts';
import { formatZonedTime } from '../../sdk/model/zoned-format.ts';
import { PrizePicture } from './prize-list.tsx';
import type { ScreenProps } from './screen-props.ts';

const CONFETTI = Array.from({ length: 28 }, (_, piece) => piece);

export function Revealing(): ReactNode {
  return (
    <div className="message" role="status">
      <div className="parcel" />
      <h3>Unwrapping…</h3>
    </div>
  );
}

export function Won({ state: { receipt, standing } }: ScreenProps): ReactNode {
  const gifts = standing?.gifts ?? [];
  const gift = receipt?.gift ?? gifts.find(({ state }) => state === 'valid');
  const next = standing?.nextEntryAt;
  if (!gift) return null;

  return (
    <>
      <div className="message win" role="status">
        {receipt && (
          <div className="confetti">
            {CONFETTI.map((piece) => (
              <i key={piece} style={{ '--_piece': piece } as CSSProperties} />
            ))}
          </div>
        )}
        <PrizePicture url={gift.pictureUrl} />
        <h3>You won!</h3>
        <strong dir="auto">{gift.name}</strong>
        <code dir="ltr">{gift.code}</code>
        <p className="hint">Redeem by {formatZonedTime(gift.redeemBy, gift.timeZone)}</p>
      </div>
      {gift.url && (
        <a className="button primary" href={gift.url} target="_blank" rel="noopener">
          Open your gift
        </a>
      )}
      <GiftLinks gifts={gifts.filter(({ id }) => id !== gift.id)} />
      {next && (
        <p className="hint centred">
          You can enter again from {formatZonedTime(next, gift.timeZone)}.
        </p>
      )}
    </>
  );
}

/** Gifts won before, which are still to be redeemed. */
export function GiftLinks({ gifts }: { gifts: Gift[] }): ReactNode {
  return gifts
    .filter(({ state }) => state === 'valid')
    .map(({ id, url, name }) => (
      <a key={id} className="centred" href={url} target="_blank" rel="noopener">
        Your gift: <bdi>{name}</bdi>
      </a>
    ));
}
