import type { ReactNode } from 'react';
import { DEFAULT_DESIGN } from '../../../sdk/model/kits/brand-kit.ts';
import { FONT_IDS, FONTS, fontSnippet } from '../../../sdk/model/kits/fonts.ts';
import { CopyField } from '../../../widgets/ui/copy-field.tsx';
import { SelectField } from '../../../widgets/ui/select-field.tsx';
import { useTranslate } from '../../../widgets/ui/use-translate.ts';
import { client } from '../../client.ts';
import type { KitFields } from './kit-values.ts';

const OPTIONS = FONT_IDS.map((id) => [id, FONTS[id].family] as const);

export function FontField({ fields: { values, set } }: { fields: KitFields }): ReactNode {
  const t = useTranslate();
  return (
    <div>
      <SelectField
        label={t('site.kit.font', 'Font')}
        value={values.font}
        options={OPTIONS}
        onChange={(font) => set({ font })}
      />
      {values.font !== DEFAULT_DESIGN.font && (
        <details>
          <summary>{t('site.kit.fontSummary', 'Use it in widgets on your own site')}</summary>
          <CopyField
            label={t('site.kit.fontSnippet', 'Font snippet')}
            action={t('site.kit.copyFontSnippet', 'Copy font snippet')}
            hint={t(
              'site.kit.fontSnippetHint',
              'Widgets never download a font by themselves. If your site does not have this one, paste this line into its head.',
            )}
            text={fontSnippet(client.backend.host, values.font)}
            rows={2}
          />
        </details>
      )}
    </div>
  );
}
