import { type ReactNode, useState } from 'react';
import { msg } from '../../../sdk/model/messages/message.ts';
import { STORY_LIMITS } from '../../../sdk/model/stories/limits.ts';
import type { StickerFields } from '../../../sdk/model/stories/sticker.ts';
import { DAY_MS } from '../../../sdk/model/time/durations.ts';
import { fromLocalField, toLocalField } from '../../../sdk/model/time/local-field.ts';
import { TextField } from '../../ui/text-field.tsx';
import { useTranslate } from '../../ui/use-translate.ts';
import { DATE_FIELD, dateProblem } from '../reminder/coming-date.ts';
import { type FieldsProps, type SlideEditor, textWithin } from '../slide-editor.ts';
import { icon } from './icon.ts';

const LABEL_FIELD = msg('wizard.countdown.label', 'What happens');
const NO_LABEL = msg('wizard.countdown.labelMissing', 'Say what people are waiting for.');
const SKETCHED_WAIT_MS = 3 * DAY_MS;

function CountdownFields({
  typed,
  onChange,
  checked,
}: FieldsProps<StickerFields['countdown']>): ReactNode {
  const t = useTranslate();
  // A year that is half typed would not survive the way to a number and back.
  const [when, setWhen] = useState(typed.date > 0 ? toLocalField(typed.date) : '');

  function changeDate(value: string): void {
    setWhen(value);
    onChange({ date: fromLocalField(value) });
  }

  return (
    <>
      <TextField
        {...checked('label')}
        label={t(LABEL_FIELD)}
        placeholder={t('wizard.countdown.example', 'The sale starts')}
        dir="auto"
        maxLength={STORY_LIMITS.labelLength}
        value={typed.label}
        onChange={(label) => onChange({ label })}
      />
      <TextField
        {...checked('date')}
        type="datetime-local"
        label={t(DATE_FIELD)}
        dir="ltr"
        value={when}
        onChange={changeDate}
      />
    </>
  );
}

export const countdownSlideEditor: SlideEditor<'countdown'> = {
  icon,
  name: msg('wizard.countdown.name', 'Countdown'),
  adding: msg('wizard.countdown.add', 'Add a countdown'),
  blank: { label: '', date: 0 },
  read({ label: typed, date }) {
    const label = textWithin(typed, STORY_LIMITS.labelLength);
    return {
      fields: { label, date },
      problems: { label: label ? undefined : NO_LABEL, date: dateProblem(date) },
    };
  },
  sketch: ({ label, date }, t) => ({
    label: label || t(LABEL_FIELD),
    date: date || Date.now() + SKETCHED_WAIT_MS,
  }),
  title: ({ label }) => label,
  Fields: CountdownFields,
};
