import type { Translate } from '../messages/translate.ts';
import type { Mail } from './mail.ts';

/** For an account's former address, in case somebody else made the change. */
export function signInChangedMail(
  t: Translate,
  { newAddress, host }: { newAddress: string; host: string },
): Mail {
  return {
    host,
    subject: t('mail.signInChanged.subject', 'How you sign in to Storylens has changed'),
    heading: t('mail.signInChanged.heading', 'How you sign in has changed'),
    body: [
      t(
        'mail.signInChanged.lead',
        'Your account on {host} can now be signed in to with {newAddress}.',
        { host, newAddress },
      ),
      t('mail.signInChanged.advice', 'If that was not you, tell whoever runs that site.'),
    ],
  };
}
