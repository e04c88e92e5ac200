import type { Backend } from '../backend/backend.ts';
import { call } from '../backend/call.ts';
import { perBackend } from '../backend/per-backend.ts';
import type { Result } from '../contract/index.ts';
import type { Channel, Contact } from '../model/accounts/contact.ts';
import { accountOf } from './account.ts';
import { authOf } from './auth.ts';
import { CodeFlow } from './code-flow.ts';
import { addressOf, contactFlow } from './contact-flow.ts';
import { flowKey } from './pending-codes.ts';

/** The first three start a flow of sending a code and checking it, or pick up one that a reload cut. */
export interface Codes {
  signIn(): CodeFlow<true>;
  /** With an owner's id, the code comes in the name and look of their brand kit. */
  contact(ownerId?: string): CodeFlow<Contact>;
  change(channel: Channel): CodeFlow<true>;
  /** A long code that signs the caller in on another device, once. */
  createForDevice(): Promise<Result<'createOtpCode'>>;
  /** Whose that code is, so that the person can be asked first. It spends nothing. */
  checkOnDevice(code: string): Promise<Result<'getOtpAccount'>>;
  /** Trades that code for a token. */
  spendOnDevice(code: string): Promise<Result<'getOtpCustomToken'>>;
}

export const codesOf = perBackend(
  (backend): Codes => ({
    signIn: () => signInFlow(backend),
    contact: (ownerId) => contactFlow(backend, ownerId),
    change: (channel) => changeFlow(backend, channel),
    createForDevice: () => call(backend, 'createOtpCode', {}),
    checkOnDevice: (code) => backend.call('getOtpAccount', { code }),
    spendOnDevice: (code) => backend.call('getOtpCustomToken', { code }),
  }),
);

/** Works only on the host itself. */
function signInFlow(backend: Backend): CodeFlow<true> {
  // A code is spent by checking it, so its token is kept in case the connection drops after that.
  let earned: { attempt: string; token: string } | undefined;

  return new CodeFlow<true>(flowKey(backend.host, 'sign-in'), {
    send: ({ channel, typed }) =>
      channel === 'email'
        ? backend.call('sendEmailCode', { email: typed })
        : backend.call('sendSmsCode', { phone: typed }),

    async verify({ channel, typed }, answer) {
      const attempt = `${answer.requestId} ${answer.code}`;
      if (earned?.attempt !== attempt) {
        const { token } = await (channel === 'email'
          ? backend.call('verifyEmailCode', { email: typed, ...answer })
          : backend.call('verifySmsCode', { phone: typed, ...answer }));
        earned = { attempt, token };
      }
      await authOf(backend).signInWithToken(earned.token);
      return true;
    },
  });
}

/** Gives the account a new address to sign in with. */
function changeFlow(backend: Backend, channel: Channel): CodeFlow<true> {
  return new CodeFlow<true>(flowKey(backend.host, `change-${channel}`), {
    send: (contact) => call(backend, 'sendChangeCode', addressOf(contact)),
    async verify(contact, answer) {
      await accountOf(backend).confirmChange({ ...addressOf(contact), ...answer });
      return true;
    },
  });
}
