import type { IconNode } from 'lucide';
import type { ReactNode } from 'react';
import { Button } from '../../../../widgets/ui/button.tsx';
import { Icon } from '../../../../widgets/ui/icon.tsx';
import { useTranslate } from '../../../../widgets/ui/use-translate.ts';

export interface Choosable {
  id: string;
  name: string;
  detail: string;
  thumbUrl?: string;
}

interface ChoiceListProps {
  heading: string;
  /** What becomes of those that are chosen. */
  effect: string;
  /** For one without a picture. */
  icon: IconNode;
  things: Choosable[];
  chosenIds: string[];
  /** How many can be chosen at once. */
  most?: number;
  onChoose(ids: string[], isChosen: boolean): void;
}

export function ChoiceList(props: ChoiceListProps): ReactNode {
  const t = useTranslate();
  const { heading, effect, icon, things, chosenIds, most = things.length, onChoose } = props;
  if (things.length === 0) return null;
  const isFull = chosenIds.length >= Math.min(most, things.length);
  const allIds = things.map(({ id }) => id);

  return (
    <section className="choice-list" aria-label={heading}>
      <header>
        <h2>{heading}</h2>
        {things.length > 1 && (
          <Button look="quiet" onClick={() => onChoose(allIds, !isFull)}>
            {isFull
              ? t('site.move.chooseNone', 'Choose none')
              : t('site.move.chooseAll', 'Choose all')}
          </Button>
        )}
      </header>
      <p className="hint">{effect}</p>
      <ul className="rows">
        {things.map(({ id, name, detail, thumbUrl }) => (
          <li key={id}>
            <label className="setting">
              <span className="avatar">
                {thumbUrl ? <img src={thumbUrl} alt="" loading="lazy" /> : <Icon of={icon} />}
              </span>
              <span>
                <strong>
                  <bdi>{name}</bdi>
                </strong>
                <span className="hint">{detail}</span>
              </span>
              <input
                type="checkbox"
                checked={chosenIds.includes(id)}
                disabled={isFull && !chosenIds.includes(id)}
                onChange={(event) => onChoose([id], event.currentTarget.checked)}
              />
            </label>
          </li>
        ))}
      </ul>
    </section>
  );
}
