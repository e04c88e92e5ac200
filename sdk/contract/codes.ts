import { z } from 'zod';
import { MAX_EARLIER_REQUESTS } from '../model/accounts/code-limits.ts';
import { type Contact, normaliseCode, normaliseEmail } from '../model/accounts/contact.ts';
import type { Account } from '../model/accounts/user.ts';
import { msg } from '../model/messages/message.ts';
import { id } from './fields.ts';
import { takes } from './operation.ts';
import { because } from './reasons.ts';

const email = z
  .string()
  .max(400)
  .transform(normaliseEmail)
  .pipe(
    z.string(because(msg('error.input.email', 'Enter an email address such as name@example.com.'))),
  );

/** The server reads it, because a number without a country code depends on where it serves. */
const phone = z.string().max(40);

const eitherAddress = { email: email.optional(), phone: phone.optional() };

const answer = {
  requestId: id,
  code: z.string().max(40).transform(normaliseCode),
  /** Lets a code from an earlier message of the same attempt work too. It is still one try. */
  earlierRequestIds: z.array(id).max(MAX_EARLIER_REQUESTS).default([]),
};

export interface CodeRequested {
  requestId: string;
}

export const codeOperations = {
  /** Sign-in codes. Only the host itself may ask for and check them. */
  sendEmailCode: takes(z.strictObject({ email })).returns<CodeRequested>(),
  sendSmsCode: takes(z.strictObject({ phone })).returns<CodeRequested>(),
  verifyEmailCode: takes(z.strictObject({ email, ...answer })).returns<{ token: string }>(),
  verifySmsCode: takes(z.strictObject({ phone, ...answer })).returns<{ token: string }>(),

  /** Proves that the caller can be reached at an address. It signs nobody in. */
  sendContactCode: takes(z.strictObject(eitherAddress)).returns<CodeRequested>(),
  confirmContact: takes(z.strictObject({ ...eitherAddress, ...answer })).returns<Contact>(),

  /** Gives an account a new address to sign in with. */
  sendChangeCode: takes(z.strictObject(eitherAddress)).returns<CodeRequested>(),
  confirmChange: takes(z.strictObject({ ...eitherAddress, ...answer })).returns<Account>(),
};
