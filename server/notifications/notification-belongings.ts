import type { Belongings } from '../accounts/belongings.ts';
import { eraseAll } from '../ports/drain.ts';
import { devicesOf } from './push-devices.ts';

export const NOTIFICATION_BELONGINGS: Belongings[] = [
  {
    name: 'pushDevices',
    erase: (userId, { documents }) => eraseAll(documents, devicesOf(userId)),
    // They ended with the guest's sessions. The one that signed in was carried over at that moment.
    handOver: (guestId, _userId, { documents }) => eraseAll(documents, devicesOf(guestId)),
  },
];
