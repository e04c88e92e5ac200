import { CODE_LIFETIME_MS } from '../accounts/code-limits.ts';
import type { BrandKit } from '../kits/brand-kit.ts';
import { webOrigin } from '../links/urls.ts';
import { msg } from '../messages/message.ts';
import type { Translate } from '../messages/translate.ts';
import { MINUTE_MS } from '../time/durations.ts';
import type { MailOrText } from './mail.ts';

export interface CodeFacts {
  code: string;
  host: string;
}

export interface ContactCodeFacts extends CodeFacts {
  /** The origin of the page that asked, unless that is the host's own. */
  requester?: string;
  /** Of the owner whose widget asked. */
  kit?: BrandKit;
}

interface CodeWording extends CodeFacts {
  /** Where it is to be typed. */
  site: string;
  /** The subject, and the first words of the text. It begins with the code. */
  headline: string;
  heading: string;
  warning: string;
}

const lifetime = msg(
  'mail.code.lifetime',
  {
    plural: 'minutes',
    one: 'It works for {minutes} minute.',
    other: 'It works for {minutes} minutes.',
  },
  { minutes: CODE_LIFETIME_MS / MINUTE_MS },
);

/** It takes no kit: a code that opens an account is never sent in a brand's dress. */
export function signInCodeMail(t: Translate, { code, host }: CodeFacts): MailOrText {
  const site = new URL(host).host;
  return codeMail(t, {
    code,
    host,
    site,
    headline: t('mail.code.signIn.headline', '{code} is your Storylens sign-in code', { code }),
    heading: t('mail.code.signIn.heading', 'Sign in to Storylens'),
    warning: t(
      'mail.code.signIn.warning',
      'Type it only on {host}, never on another site. {lifetime}',
      { host: site, lifetime },
    ),
  });
}

export function changeCodeMail(t: Translate, { code, host }: CodeFacts): MailOrText {
  const site = new URL(host).host;
  return codeMail(t, {
    code,
    host,
    site,
    headline: t(
      'mail.code.change.headline',
      '{code} confirms the new contact of your Storylens account',
      { code },
    ),
    heading: t('mail.code.change.heading', 'Confirm your new email address'),
    warning: t('mail.code.change.warning', 'Type it only in your settings on {host}. {lifetime}', {
      host: site,
      lifetime,
    }),
  });
}

/** Anybody can give a kit any name, so it names the site that asked as well. */
export function contactCodeMail(t: Translate, facts: ContactCodeFacts): MailOrText {
  const { host, requester = host, kit } = facts;
  const code = `${facts.code.slice(0, 3)}-${facts.code.slice(3)}`;
  const origin = webOrigin(requester);
  const site = origin ? new URL(origin).host : t('mail.code.unknownSite', 'a page with no address');
  const headline = kit
    ? t('mail.code.contact.headlineForBrand', '{code} is your code for {brand} on {site}', {
        code,
        brand: kit.name,
        site,
      })
    : t('mail.code.contact.headline', '{code} confirms your contact for {site}', { code, site });
  const heading = t('mail.code.contact.heading', 'Confirm your email address');
  const warning = t('mail.code.contact.warning', 'It cannot sign anybody in. {lifetime}', {
    lifetime,
  });
  return { ...codeMail(t, { code, host, site, headline, heading, warning }), kit };
}

function codeMail(t: Translate, wording: CodeWording): MailOrText {
  const { code, host, site, headline, heading, warning } = wording;
  const label = t('mail.code.label', 'Your code for {site}', { site });
  const sentence = t('mail.code.sentence', '{headline}.', { headline });
  return {
    host,
    subject: headline,
    heading,
    body: [{ kind: 'code', code, label, sentence }, warning],
    smallPrint: t('mail.code.unasked', 'If you did not ask for it, you need do nothing.'),
    textMessage: t('mail.code.short', '{headline}. {warning}', { headline, warning }),
  };
}
