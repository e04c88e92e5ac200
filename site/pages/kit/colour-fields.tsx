import { Check, Contrast } from 'lucide';
import { type ReactNode, useState } from 'react';
import type { KitDesign } from '../../../sdk/model/kits/brand-kit.ts';
import { paletteOf, type Scheme } from '../../../sdk/model/kits/palette.ts';
import { COLOUR_PROBLEM, readColour } from '../../../sdk/model/kits/typed-kit.ts';
import { Icon } from '../../../widgets/ui/icon.tsx';
import { TextField } from '../../../widgets/ui/text-field.tsx';
import { useTranslate } from '../../../widgets/ui/use-translate.ts';
import type { KitFields } from './kit-values.ts';

interface ColourProps {
  fields: KitFields;
  design: KitDesign;
}

/** One colour is enough, so the second is folded away. */
export function ColourFields(props: ColourProps): ReactNode {
  const t = useTranslate();
  const [startsOpen] = useState(props.fields.values.darkColour !== '');
  return (
    <div>
      <ColourField {...props} scheme="light" label={t('site.kit.colour', 'Colour')} />
      <details open={startsOpen || props.fields.problemAt('darkColour') !== undefined}>
        <summary>{t('site.kit.darkSummary', 'Use another colour in dark mode')}</summary>
        <ColourField
          {...props}
          scheme="dark"
          label={t('site.kit.darkColour', 'Colour in dark mode')}
        />
      </details>
    </div>
  );
}

function ColourField({
  fields,
  design,
  scheme,
  label,
}: ColourProps & { scheme: Scheme; label: string }): ReactNode {
  const t = useTranslate();
  const name = scheme === 'light' ? 'colour' : 'darkColour';
  const shade = paletteOf(design, scheme).primary;
  const isAltered = shade !== (design[name] ?? shade);

  const typed = fields.values[name];
  const isColour = typed === '' || readColour(typed) !== undefined;

  function verdict(): string {
    if (!design[name])
      return t(
        'site.kit.darkDerived',
        'Left empty, it is a shade of your colour that is easy to read.',
      );
    if (!isAltered) return t('site.kit.contrastGood', 'Text in this colour is easy to read.');
    return scheme === 'light'
      ? t(
          'site.kit.tooLight',
          'This colour is too light to read on white, so buttons and links get a darker shade of it, {shade}.',
          { shade },
        )
      : t(
          'site.kit.tooDark',
          'This colour is too dark to read in dark mode, so buttons and links get a lighter shade of it, {shade}.',
          { shade },
        );
  }

  return (
    <div className="kit-colour">
      <TextField
        label={label}
        dir="ltr"
        autoCapitalize="none"
        autoComplete="off"
        spellCheck={false}
        maxLength={20}
        placeholder={shade}
        value={typed}
        problem={fields.problemAt(name)}
        onChange={(text) => fields.set({ [name]: text })}
      />
      <input
        type="color"
        aria-label={t('site.kit.pickColour', '{field}: pick one', { field: label })}
        value={design[name] ?? shade}
        onChange={({ currentTarget }) => fields.set({ [name]: currentTarget.value })}
      />
      <p className="hint" role="status" data-altered={isAltered}>
        {isColour && <Icon of={isAltered ? Contrast : Check} size={16} />}
        {isColour ? verdict() : !fields.problemAt(name) && t(COLOUR_PROBLEM)}
      </p>
    </div>
  );
}
