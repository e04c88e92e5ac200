import type { ReactNode } from 'react';
import { CheckField } from '../../../../widgets/ui/check-field.tsx';
import { SelectField } from '../../../../widgets/ui/select-field.tsx';
import { TextField } from '../../../../widgets/ui/text-field.tsx';
import type { PromotionValues } from './promotion-values.ts';
import { type Fields, Section } from './settings-form.tsx';

interface PeriodSectionProps {
  fields: Fields<PromotionValues>;
  /** People have entered. */
  isLocked?: boolean;
}

export function PeriodSection({
  fields: { values, set, problemAt },
  isLocked,
}: PeriodSectionProps): ReactNode {
  const zones = new Set(['UTC', values.timeZone, ...Intl.supportedValuesOf('timeZone')]);
  const side = (name: 'start' | 'end', label: string, disabled?: boolean): ReactNode => (
    <div className="promo-pair">
      <TextField
        label={`${label} date`}
        type="date"
        name={name}
        disabled={disabled}
        value={values[name].day}
        problem={problemAt(name)}
        onChange={(day) => set({ [name]: { ...values[name], day } })}
      />
      <TextField
        label={`${label} time (optional)`}
        type="time"
        name={name}
        disabled={disabled}
        value={values[name].clock}
        onChange={(clock) => set({ [name]: { ...values[name], clock } })}
      />
    </div>
  );
  return (
    <Section heading="When">
      <p className="hint">
        Without a time, the whole day counts. Without a start it opens at once, and without an end
        it runs until you end it.
      </p>
      {side('start', 'Start', isLocked)}
      {side('end', 'End')}
      <SelectField
        label="Time zone"
        disabled={isLocked}
        options={[...zones].sort().map((zone) => [zone, zone.replaceAll('_', ' ')])}
        value={values.timeZone}
        problem={problemAt('timeZone')}
        onChange={(timeZone) => set({ timeZone })}
      />
      <CheckField
        label="Disabled: take no entries for now"
        checked={values.disabled}
        onChange={(disabled) => set({ disabled })}
      />
    </Section>
  );
}
