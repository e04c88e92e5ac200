import { z } from 'zod';
import { takes } from './operation.ts';

export interface Credentials {
  userId: string;
  /** Short-lived. It goes with every call. */
  idToken: string;
  /** Long-lived and revocable. It buys new id tokens. */
  refreshToken: string;
}

export const accountOperations = {
  /** Makes a new guest, who belongs to the page's origin. */
  signIn: takes(z.strictObject({})).returns<Credentials>(),

  refreshSession: takes(
    z.strictObject({ refreshToken: z.string().max(200) }),
  ).returns<Credentials>(),
};
