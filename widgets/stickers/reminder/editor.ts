import { msg } from '../../../sdk/model/messages/message.ts';
import { formatDate } from '../../../sdk/model/time/dates.ts';
import { fromLocalField, toLocalField } from '../../../sdk/model/time/local-field.ts';
import { touchpointEditor } from '../touchpoint-editor.tsx';
import { DATE_FIELD, dateProblem } from './coming-date.ts';
import { icon } from './icon.ts';

export const reminderEditor = touchpointEditor<'reminder'>({
  icon,
  name: msg('wizard.reminder.name', 'Remind me'),
  purpose: msg('wizard.reminder.purpose', 'For an opening, a sale or a show'),
  label: msg('wizard.reminder.label', 'Remind me'),
  field: {
    label: DATE_FIELD,
    type: 'datetime-local',
    show: ({ date }) => (date ? toLocalField(date) : undefined),
  },
  read(typed, label) {
    const date = fromLocalField(typed);
    const problem = dateProblem(date);
    return problem ? { problem } : { label, date };
  },
  detail: ({ date }, t) => formatDate(date, { locale: t.locale }),
});
