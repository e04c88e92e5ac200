import type { Backend } from '../backend/backend.ts';
import { call } from '../backend/call.ts';
import { accountOf } from './account.ts';
import { authOf } from './auth.ts';
import { CodeFlow, type TypedContact } from './code-flow.ts';
import { addressOf } from './contact-flow.ts';
import { flowKey } from './pending-codes.ts';

/** Works only on the host itself. */
export function signInFlow(backend: Backend): CodeFlow<true> {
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
export function changeFlow(backend: Backend, channel: TypedContact['channel']): CodeFlow<true> {
  return new CodeFlow<true>(flowKey(backend.host, `change-${channel}`), {
    send: (contact) => call(backend, 'sendChangeCode', addressOf(contact)),
    async verify(contact, answer) {
      await accountOf(backend).confirmChange({ ...addressOf(contact), ...answer });
      return true;
    },
  });
}
