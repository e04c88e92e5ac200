import { webOrigin } from '../links/urls.ts';
import type { Translate } from '../messages/translate.ts';
import type { Link, Mail } from './mail.ts';

/** What stands under a mail. */
export interface Footer {
  /** Names the host, so that a mail in an owner's name cannot pass for somebody else's. */
  origin?: string;
  links: Link[];
  unsubscribe?: Link;
}

export function senderOf({ kit, senderName }: Mail): string | undefined {
  return kit?.name ?? senderName;
}

export function footerOf(t: Translate, mail: Mail, unsubscribe?: Link): Footer {
  const { website = '', privacyUrl = '' } = mail.kit ?? {};
  const links = [
    { label: t('mail.footer.website', 'Website'), url: website },
    { label: t('mail.footer.privacy', 'Privacy policy'), url: privacyUrl },
  ];
  return {
    origin: originOf(t, mail),
    links: links.filter(({ url }) => webOrigin(url)),
    unsubscribe,
  };
}

function originOf(t: Translate, mail: Mail): string | undefined {
  if (!mail.host) return undefined;
  const [{ host }, sender] = [new URL(mail.host), senderOf(mail)];
  return sender
    ? t('mail.footer.onBehalf', 'Sent by {host} on behalf of {sender}.', { host, sender })
    : t('mail.footer.origin', 'Sent by Storylens on {host}.', { host });
}
