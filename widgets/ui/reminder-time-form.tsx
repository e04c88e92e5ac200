import { type ReactNode, useState } from 'react';
import { fromLocalField, toLocalField } from '../../sdk/model/time/local-field.ts';
import { Button } from './button.tsx';
import { Form } from './form.tsx';
import { TextField } from './text-field.tsx';
import { useAction } from './use-action.ts';
import { useTranslate } from './use-translate.ts';

interface ReminderTimeFormProps {
  initial: number;
  action: string;
  save(date: number): Promise<unknown>;
  onCancel(): void;
}

/** Asks when to remind, on the device's own clock. */
export function ReminderTimeForm(props: ReminderTimeFormProps): ReactNode {
  const t = useTranslate();
  const { initial, action, save, onCancel } = props;
  const [value, setValue] = useState(toLocalField(initial));
  const { busy, problem, run } = useAction();
  // The field has no seconds, and cannot tell apart the hour that comes twice in autumn.
  const date = value === toLocalField(initial) ? initial : fromLocalField(value);

  return (
    <Form onSubmit={() => run(() => save(date))}>
      <TextField
        label={t('ui.remindOn', 'Remind me on')}
        type="datetime-local"
        min={toLocalField(Date.now())}
        value={value}
        problem={problem}
        onChange={setValue}
      />
      <div className="actions">
        <Button onClick={onCancel}>{t('ui.cancel', 'Cancel')}</Button>
        <Button type="submit" look="primary" aria-busy={busy}>
          {action}
        </Button>
      </div>
    </Form>
  );
}
