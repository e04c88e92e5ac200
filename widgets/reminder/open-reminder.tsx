import { createRoot } from 'react-dom/client';
import type { Backend } from '../../sdk/backend/backend.ts';
import type { ReminderSubject } from '../../sdk/model/reminder.ts';
import { BASE_STYLES } from '../ui/base-styles.ts';
import controls from '../ui/controls.css?inline';
import { create } from '../ui/dom.ts';
import { keepKeysInside, keepPressesInside } from '../ui/keep-events.ts';
import styles from './reminder.css?inline';
import { ReminderView } from './reminder-view.tsx';

/** Asks, in a dialog of its own, when and how to remind. Resolves when that closes. */
export function openReminder(backend: Backend, subject: ReminderSubject): Promise<void> {
  const holder = document.createElement('storylens-reminder');
  const dialog = create('dialog', { 'aria-labelledby': 'heading' });
  const shadow = holder.attachShadow({ mode: 'open' });
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(BASE_STYLES + controls + styles);
  shadow.adoptedStyleSheets = [sheet];
  shadow.append(create('div', { class: 'widget' }, dialog));
  keepKeysInside(dialog);
  keepPressesInside(dialog);
  document.body.append(holder);

  const root = createRoot(dialog);
  root.render(<ReminderView backend={backend} subject={subject} onClose={() => dialog.close()} />);
  dialog.showModal();

  return new Promise((resolve) => {
    dialog.onclose = () => {
      root.unmount();
      holder.remove();
      resolve();
    };
  });
}
