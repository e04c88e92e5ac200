import { type ReactNode, useEffect, useId, useRef } from 'react';
import type { Reminder } from 'storylens';
import { HOUR_MS } from '../../../sdk/model/durations.ts';
import { ReminderTimeForm } from '../../../widgets/ui/reminder-time-form.tsx';
import { client } from '../../client.ts';

interface ChangeReminderProps {
  reminder: Reminder;
  onClose(): void;
}

export function ChangeReminder({ reminder, onClose }: ChangeReminderProps): ReactNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const headingId = useId();
  const close = (): void => dialog.current?.close();
  useEffect(() => dialog.current?.showModal(), []);

  return (
    <dialog ref={dialog} aria-labelledby={headingId} onClose={onClose}>
      <div className="stack">
        <h2 id={headingId} dir="auto">
          {reminder.title}
        </h2>
        <ReminderTimeForm
          initial={reminder.state === 'waiting' ? reminder.date : Date.now() + HOUR_MS}
          action="Save"
          save={(date) =>
            client.call('changeReminder', { reminderId: reminder.id, date }).then(close)
          }
          onCancel={close}
        />
      </div>
    </dialog>
  );
}
