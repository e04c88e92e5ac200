import type { ReactNode } from 'react';
import { PROMOTION_LIMITS } from '../../../../sdk/model/promotion.ts';
import { CheckField } from '../../../../widgets/ui/check-field.tsx';
import { SelectField } from '../../../../widgets/ui/select-field.tsx';
import { TextField } from '../../../../widgets/ui/text-field.tsx';
import { PictureField } from './picture-field.tsx';
import type { PromotionValues } from './promotion-values.ts';
import { type Fields, Section } from './settings-form.tsx';

interface SectionsProps {
  fields: Fields<PromotionValues>;
  pictureUrl?: string;
  /** People have entered. */
  isLocked?: boolean;
}

export function PromotionSections(props: SectionsProps): ReactNode {
  return (
    <>
      <About {...props} />
      <Period {...props} />
      <Entering {...props} />
    </>
  );
}

function About({ fields, pictureUrl }: SectionsProps): ReactNode {
  const { values, set, problemAt } = fields;
  const text = (
    name: 'name' | 'brand' | 'description',
    label: string,
    rows?: number,
  ): ReactNode => (
    <TextField
      label={label}
      dir="auto"
      rows={rows}
      maxLength={rows ? PROMOTION_LIMITS.descriptionLength : PROMOTION_LIMITS.nameLength}
      value={values[name]}
      problem={problemAt(name)}
      onChange={(value) => set({ [name]: value })}
    />
  );
  return (
    <Section heading="On the card">
      {text('name', 'Name')}
      {text('brand', 'Brand')}
      {text('description', 'Description (optional)', 3)}
      <PictureField fields={fields} savedUrl={pictureUrl} />
    </Section>
  );
}

function Period({ fields: { values, set, problemAt }, isLocked }: SectionsProps): ReactNode {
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

function Entering({ fields: { values, set, problemAt }, isLocked }: SectionsProps): ReactNode {
  const number = (name: 'winCap' | 'minimumAge', label: string): ReactNode => (
    <TextField
      label={label}
      inputMode="numeric"
      disabled={isLocked}
      value={values[name]}
      problem={problemAt(name)}
      onChange={(value) => set({ [name]: value })}
    />
  );
  const hasAge = Number(values.minimumAge) > 0;
  return (
    <Section heading="Who can enter">
      <SelectField
        label="Each person can enter"
        disabled={isLocked}
        options={[
          ['once', 'Once'],
          ['daily', 'Once a day'],
        ]}
        value={values.entryLimit}
        problem={problemAt('entryLimit')}
        onChange={(entryLimit) => set({ entryLimit })}
      />
      <div className="promo-pair">
        {number('winCap', 'Most wins per person')}
        {number('minimumAge', 'Minimum age (optional)')}
      </div>
      <CheckField
        label="Require a confirmed e-mail address or phone number"
        disabled={isLocked}
        checked={!values.allowGuests}
        problem={problemAt('allowGuests')}
        onChange={(isRequired) => set({ allowGuests: !isRequired })}
      />
      {values.allowGuests && (
        <p className="hint">
          Without one, every new browser counts as a new person, and winners get no message.
        </p>
      )}
      <CheckField
        label="Entrants tick a box to accept the rules"
        disabled={hasAge}
        checked={values.asksConsent || hasAge}
        onChange={(asksConsent) => set({ asksConsent })}
      />
      <CheckField
        label="Offer a separate marketing opt-in"
        checked={values.asksMarketing}
        onChange={(asksMarketing) => set({ asksMarketing })}
      />
    </Section>
  );
}
