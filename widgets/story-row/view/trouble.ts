import type { StorylensError } from '../../../sdk/model/errors/error.ts';
import type { WidgetHost } from '../../element/widget.ts';
import type { Translate } from '../../labels/translate.ts';
import { create } from '../../ui/dom.ts';
import type { StoryRowEvents } from '../story-row-api.ts';
import styles from './trouble.css?inline';

/** What shows in place of stories that cannot be loaded. */
export function explainTrouble(
  host: WidgetHost<StoryRowEvents>,
  t: Translate,
  { code, reason }: StorylensError,
  onRetry: () => void,
): Node[] {
  // Its owner has deleted the playlist, which is no news for a shop's visitors.
  if (code === 'not-found') return [];

  host.addStyles(styles);
  const message = create('p', { part: 'message', role: 'status' });
  if (code === 'invalid-argument') {
    message.append(t('player.row.unavailable', 'These stories are not available.'));
    return [message];
  }
  const retry = create('button', {}, t('ui.tryAgain', 'Try again'));
  retry.onclick = onRetry;
  message.append(t(reason), code === 'permission-denied' ? '' : retry);
  return [create('slot'), message];
}
