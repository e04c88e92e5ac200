import type { Backend } from '../backend/backend.ts';
import { call } from '../backend/call.ts';
import type { Contact } from '../model/contact.ts';
import { accountOf } from './account.ts';
import { authOf } from './auth.ts';
import { CodeFlow, type TypedContact } from './code-flow.ts';

function addressOf({ channel, typed }: TypedContact): { email: string } | { phone: string } {
  return channel === 'email' ? { email: typed } : { phone: typed };
}

/** Works only on the host itself. */
export function signInFlow(backend: Backend): CodeFlow<true> {
  return new CodeFlow<true>(`storylens:sign-in:${backend.host}`, {
    send: ({ channel, typed }) =>
      channel === 'email'
        ? backend.call('sendEmailCode', { email: typed })
        : backend.call('sendSmsCode', { phone: typed }),

    async verify({ channel, typed }, answer) {
      const { token } = await (channel === 'email'
        ? backend.call('verifyEmailCode', { email: typed, ...answer })
        : backend.call('verifySmsCode', { phone: typed, ...answer }));
      await authOf(backend).signInWithToken(token);
      return true;
    },
  });
}

/** Attaches an address to the guest of this page. */
export function contactFlow(backend: Backend): CodeFlow<Contact> {
  return new CodeFlow(`storylens:contact:${backend.host}`, {
    async send(contact) {
      await authOf(backend).ensureUser();
      return call(backend, 'sendContactCode', addressOf(contact));
    },
    verify: (contact, answer) =>
      call(backend, 'confirmContact', { ...addressOf(contact), ...answer }),
  });
}

/** Gives the account a new address to sign in with. */
export function changeFlow(backend: Backend, channel: TypedContact['channel']): CodeFlow<true> {
  return new CodeFlow<true>(`storylens:change-${channel}:${backend.host}`, {
    send: (contact) => call(backend, 'sendChangeCode', addressOf(contact)),
    async verify(contact, answer) {
      await accountOf(backend).confirmChange({ ...addressOf(contact), ...answer });
      return true;
    },
  });
}
