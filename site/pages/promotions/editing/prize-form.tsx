import { Plus, X } from 'lucide';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router';
import type { Draw, OwnPromotion } from 'storylens';
import { generateId } from '../../../../sdk/model/ids.ts';
import { ALL_DAY, DRAWS, PRIZE_LIMITS, type PrizeField } from '../../../../sdk/model/prize.ts';
import { PROMOTION_LIMITS } from '../../../../sdk/model/promotion.ts';
import { promotionPath } from '../../../../sdk/model/promotion-paths.ts';
import type { OwnPrize } from '../../../../sdk/model/promotion-views.ts';
import { Button } from '../../../../widgets/ui/button.tsx';
import { IconButton } from '../../../../widgets/ui/icon-button.tsx';
import { SelectField } from '../../../../widgets/ui/select-field.tsx';
import { TextField } from '../../../../widgets/ui/text-field.tsx';
import { client } from '../../../client.ts';
import { CodesSection } from '../codes/codes-section.tsx';
import { useRenewal } from '../promotion-data.ts';
import { DRAW_NAMES } from '../promotion-labels.tsx';
import { PictureField } from './picture-field.tsx';
import { type PrizeValues, toPrizeInput, toPrizeValues } from './prize-values.ts';
import { type Fields, Section, SettingsForm } from './settings-form.tsx';

const DRAW_HINTS: Record<Draw, string> = {
  'first-come': 'Every entry wins one, until they are gone.',
  instant:
    'Each one gets a secret moment, and goes to the first entry from then on. Nobody can see the moments, not even you.',
  'at-end': 'The winners are drawn from all entries when the promotion ends.',
};

const HOURS = Array.from({ length: 25 }, (_, hour) => [`${hour}`, `${hour}:00`] as const);

export function PrizeForm({ own, prize }: { own: OwnPromotion; prize?: OwnPrize }): ReactNode {
  const { id: promotionId } = own.promotion;
  const navigate = useNavigate();
  const renew = useRenewal(promotionId);
  const home = promotionPath(promotionId);

  async function save(values: PrizeValues): Promise<void> {
    await client.call('savePrize', { ...toPrizeInput(values), promotionId, prizeId: prize?.id });
    await renew();
    await navigate(home);
  }

  return (
    <SettingsForm initial={toPrizeValues(prize)} action="Save prize" cancelTo={home} save={save}>
      {(fields) => (
        <>
          <Basics fields={fields} pictureUrl={prize?.picture?.thumbUrl} />
          <DrawSection fields={fields} isLocked={own.hasEntries && prize !== undefined} />
          <Details fields={fields} />
          <CodesSection fields={fields} />
        </>
      )}
    </SettingsForm>
  );
}

interface SectionProps {
  fields: Fields<PrizeValues>;
  pictureUrl?: string;
  isLocked?: boolean;
}

function Basics({ fields, pictureUrl }: SectionProps): ReactNode {
  const { values, set, problemAt } = fields;
  const number = (name: 'stock' | 'redeemDays', label: string): ReactNode => (
    <TextField
      label={label}
      inputMode="numeric"
      value={values[name]}
      problem={problemAt(name)}
      onChange={(value) => set({ [name]: value })}
    />
  );
  return (
    <Section heading="The prize">
      <TextField
        label="Name"
        dir="auto"
        maxLength={PROMOTION_LIMITS.nameLength}
        value={values.name}
        problem={problemAt('name')}
        onChange={(name) => set({ name })}
      />
      <div className="promo-pair">
        {number('stock', 'Stock')}
        {number('redeemDays', 'Days to redeem it')}
      </div>
      <PictureField fields={fields} savedUrl={pictureUrl} />
    </Section>
  );
}

function DrawSection({ fields: { values, set, problemAt }, isLocked }: SectionProps): ReactNode {
  const hour = (side: 'from' | 'to', label: string, options: typeof HOURS): ReactNode => (
    <SelectField
      label={label}
      disabled={isLocked}
      options={options}
      value={`${values.hours[side]}`}
      problem={side === 'to' ? problemAt('hours') : undefined}
      onChange={(value) => set({ hours: { ...values.hours, [side]: Number(value) } })}
    />
  );
  return (
    <Section heading="How it is won">
      <SelectField
        label="Draw"
        disabled={isLocked}
        options={DRAWS.map((draw) => [draw, DRAW_NAMES[draw]])}
        value={values.draw}
        problem={problemAt('draw')}
        onChange={(draw) => set({ draw, hours: draw === 'instant' ? values.hours : ALL_DAY })}
      />
      <p className="hint">
        {DRAW_HINTS[values.draw]} {isLocked && 'People have entered, so this is locked.'}
      </p>
      {values.draw === 'instant' && (
        <div className="promo-pair">
          {hour('from', 'Each day from', HOURS.slice(0, -1))}
          {hour('to', 'Until', HOURS.slice(1))}
        </div>
      )}
    </Section>
  );
}

function Details({ fields: { values, set, problemAt } }: SectionProps): ReactNode {
  const change = (key: string, part: Partial<PrizeField>): void =>
    set({ fields: values.fields.map((row) => (row.key === key ? { ...row, ...part } : row)) });
  const add = (): void =>
    set({ fields: [...values.fields, { key: generateId(), label: '', value: '' }] });

  return (
    <Section heading="Details">
      <p className="hint">Anything else, such as its value or how to redeem it. They are public.</p>
      {values.fields.map(({ key, label, value }, index) => (
        <div key={key} className="promo-detail-row">
          <TextField
            label="Label"
            dir="auto"
            maxLength={PRIZE_LIMITS.labelLength}
            value={label}
            problem={problemAt(`fields.${index}.label`)}
            onChange={(text) => change(key, { label: text })}
          />
          <TextField
            label="Text"
            dir="auto"
            maxLength={PRIZE_LIMITS.valueLength}
            value={value}
            problem={problemAt(`fields.${index}.value`)}
            onChange={(text) => change(key, { value: text })}
          />
          <IconButton
            icon={X}
            label={`Remove detail ${index + 1}`}
            onClick={() => set({ fields: values.fields.filter((row) => row.key !== key) })}
          />
        </div>
      ))}
      {values.fields.length < PRIZE_LIMITS.fields && (
        <div className="actions">
          <Button icon={Plus} onClick={add}>
            Add a detail
          </Button>
        </div>
      )}
    </Section>
  );
}
