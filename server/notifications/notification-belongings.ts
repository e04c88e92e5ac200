import type { Belongings } from '../accounts/belongings.ts';
import { drain } from '../ports/drain.ts';
import { devicesOf, PUSH_DEVICES } from './push-devices.ts';

const erase: Belongings['erase'] = (userId, { documents }) =>
  drain(documents, devicesOf(userId), async (transaction, devices) => {
    for (const { id } of devices) transaction.delete(PUSH_DEVICES, id);
  });

export const NOTIFICATION_BELONGINGS: Belongings[] = [
  {
    name: 'pushDevices',
    erase,
    // They ended with the guest's sessions. The one that signed in was carried over at that moment.
    handOver: (guestId, _userId, services) => erase(guestId, services),
  },
];
