import type { ReactNode } from 'react';
import { CORNERS, type Corners } from '../../../sdk/model/kits/brand-kit.ts';
import { type Message, msg } from '../../../sdk/model/messages/message.ts';
import { useTranslate } from '../../../widgets/ui/use-translate.ts';
import type { KitFields } from './kit-values.ts';

const NAMES: [Corners, Message][] = [
  ['square', msg('site.kit.corners.square', 'Square')],
  ['soft', msg('site.kit.corners.soft', 'Soft')],
  ['rounded', msg('site.kit.corners.rounded', 'Rounded')],
  ['pill', msg('site.kit.corners.pill', 'Pill')],
];

export function CornersField({ fields: { values, set } }: { fields: KitFields }): ReactNode {
  const t = useTranslate();
  return (
    <fieldset className="field">
      <legend>{t('site.kit.corners.label', 'Corners')}</legend>
      <div className="kit-corners">
        {NAMES.map(([corners, name]) => (
          <label
            key={corners}
            className="button picker"
            style={{ borderRadius: CORNERS[corners].control }}
          >
            <input
              type="radio"
              name="corners"
              checked={values.corners === corners}
              onChange={() => set({ corners })}
            />
            {t(name)}
          </label>
        ))}
      </div>
    </fieldset>
  );
}
