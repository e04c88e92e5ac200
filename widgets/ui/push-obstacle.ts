import { MESSAGES } from '../../sdk/model/messages.ts';
import type { Notifications } from '../../sdk/notifications/notifications.ts';

/** Why this browser cannot be asked for notifications, if it cannot. */
export function pushObstacle(notifications: Notifications): string | undefined {
  const state = notifications.state();
  if (state === 'denied') return 'Notifications are blocked in this browser’s settings.';
  if (state !== 'invalid') return undefined;
  return notifications.needsInstall()
    ? 'For notifications on this device, add Storylens to your Home Screen, and turn them on there.'
    : MESSAGES.notificationsUnsupported;
}
