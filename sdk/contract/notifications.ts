import { z } from 'zod';
import { msg } from '../model/messages/message.ts';
import type { NotificationSettings } from '../model/reminders/notification.ts';
import { secret } from './fields.ts';
import { type Empty, takes } from './operation.ts';
import { because } from './reasons.ts';

function key(bytes: number): z.ZodType<string, string> {
  return z
    .string()
    .transform((text) => text.replace(/=+$/, ''))
    .pipe(
      z.base64url().length(
        Math.ceil((bytes * 4) / 3),
        because(
          msg(
            'error.input.byteLength',
            {
              plural: 'bytes',
              one: 'Must be {bytes} byte long.',
              other: 'Must be {bytes} bytes long.',
            },
            { bytes },
          ),
        ),
      ),
    );
}

/** Notifications. A person hears of unread messages and due reminders by Web Push or by email. */
export const notificationOperations = {
  /**
   * Get notification settings. Says how the caller is notified, and gives what is needed to change
   * that.
   */
  getNotificationSettings: takes(z.strictObject({})).returns<NotificationSettings>(),

  /**
   * Turn push on. Takes a browser's push subscription, which lasts for as long as the caller's
   * session.
   */
  enablePush: takes(
    z.object({
      /**
       * The subscription's address, at a push service that the host knows.
       * @example "https://fcm.googleapis.com/fcm/send/abc123"
       */
      endpoint: z.url().max(2000),
      /** The subscription's keys, as its `toJSON` gives them. */
      keys: z.object({
        /**
         * The browser's public key: 65 bytes in base64url.
         * @example "BAYDFk6_Rc7Wthg-a7RfE4zjYDTNv0BG9i__tBwf_UDvGxRX6PxT9-vgWZzB39AnV-OK5WhrcTdzObZZWXlOdEo"
         */
        p256dh: key(65),
        /**
         * The shared secret: 16 bytes in base64url.
         * @example "aVXwPJ2IIrwnKfjWhmzpmw"
         */
        auth: key(16),
      }),
    }),
  ).returns<Empty>(),

  /** Turn push off. Removes the subscription of the caller's session. */
  disablePush: takes(z.strictObject({})).returns<Empty>(),

  /** Stop or resume emails. It covers the emails about chats and reminders. */
  setMailWanted: takes(
    z.strictObject({
      /** The token in such an email's link, or the `mailToken` of `getNotificationSettings`. */
      token: secret,
      /** Whether to send them. */
      wanted: z.boolean(),
    }),
  ).returns<Empty>(),
};
