import type { Translate } from '../../sdk/model/messages/translate.ts';
import { restoredState } from '../../sdk/model/moderation/sanctions.ts';
import { type Story, storyTitle } from '../../sdk/model/stories/story.ts';
import { storyPath } from '../../sdk/model/stories/story-paths.ts';
import type { UserRecord } from '../accounts/collections.ts';
import { quote } from '../notifications/notice-mail.ts';

export interface Mail {
  subject: string;
  paragraphs: string[];
}

export function takeDownMail(t: Translate, story: Story, owner: UserRecord, host: string): Mail {
  const title = storyTitle(story, t);
  const lead = owner.isBrand
    ? t(
        'mail.takenDown.leadForBrand',
        'A manager of {host} has taken down the story “{title}” of your brand “{brand}”. Nobody can watch it, and it cannot be published until a manager restores it.',
        { host, title, brand: owner.name ?? '' },
      )
    : t(
        'mail.takenDown.lead',
        'A manager of {host} has taken down your story “{title}”. Nobody can watch it, and it cannot be published until a manager restores it.',
        { host, title },
      );
  const reason =
    story.takeDownReason &&
    t('mail.takenDown.reason', 'They gave this reason:\n{reason}', {
      reason: quote(story.takeDownReason),
    });
  const appeal = howToAppeal(t, host);
  return {
    subject: t('mail.takenDown.subject', '“{title}” has been taken down', { title }),
    paragraphs: reason ? [lead, reason, appeal] : [lead, appeal],
  };
}

export function restoreMail(t: Translate, story: Story, owner: UserRecord, host: string): Mail {
  const title = storyTitle(story, t);
  const whileSuspended = owner.isBrand ? 'brandSuspended' : 'suspended';
  const state = owner.suspended ? whileSuspended : restoredState(story);
  const lead = t('mail.restored.lead', 'A manager of {host} has restored your story “{title}”.', {
    host,
    title,
  });
  const next = t(
    'mail.restored.next',
    {
      select: 'state',
      live: 'Its link works again:\n{link}',
      draft: 'Publish it to make its link work:\n{link}',
      suspended: 'It stays off the air while your account is suspended.',
      brandSuspended: 'It stays off the air while your brand is suspended.',
      other: 'It stays off the air until you enable it:\n{link}',
    },
    { state, link: host + (state === 'live' ? storyPath(story.id) : '/stories') },
  );
  return {
    subject: t('mail.restored.subject', '“{title}” has been restored', { title }),
    paragraphs: [lead, next],
  };
}

export function suspensionMail(t: Translate, owner: UserRecord, host: string): Mail {
  if (owner.isBrand) return brandSuspensionMail(t, owner.name ?? '', host);
  const lead = t(
    'mail.suspended.lead',
    {
      select: 'who',
      guest:
        'A manager of {host} has suspended the guest in a browser where you confirmed your address. Its stories are off the air, and it cannot chat or enter promotions.',
      other:
        'A manager of {host} has suspended your account. Your stories are off the air, your promotions take no entries, and you cannot sign in. Where you are still signed in, you can download or delete your data.',
    },
    { who: owner.isAnonymous ? 'guest' : 'account', host },
  );
  return {
    subject: t('mail.suspended.subject', 'You are suspended from Storylens'),
    paragraphs: [lead, howToAppeal(t, host)],
  };
}

function brandSuspensionMail(t: Translate, brand: string, host: string): Mail {
  const lead = t(
    'mail.brandSuspended.lead',
    'A manager of {host} has suspended your brand “{brand}”. Its stories are off the air, its promotions take no entries, and its members cannot work on them. Your own account is not suspended.',
    { host, brand },
  );
  return {
    subject: t('mail.brandSuspended.subject', '“{brand}” is suspended from Storylens', { brand }),
    paragraphs: [lead, howToAppeal(t, host)],
  };
}

function brandReinstatementMail(t: Translate, brand: string, host: string): Mail {
  const lead = t(
    'mail.brandReinstated.lead',
    'A manager of {host} has ended the suspension of your brand “{brand}”.',
    { host, brand },
  );
  return {
    subject: t('mail.brandReinstated.subject', 'The suspension of “{brand}” has ended', { brand }),
    paragraphs: [lead],
  };
}

export function reinstatementMail(t: Translate, owner: UserRecord, host: string): Mail {
  if (owner.isBrand) return brandReinstatementMail(t, owner.name ?? '', host);
  const lead = t('mail.reinstated.lead', 'A manager of {host} has ended your suspension.', {
    host,
  });
  return { subject: t('mail.reinstated.subject', 'Your suspension has ended'), paragraphs: [lead] };
}

function howToAppeal(t: Translate, host: string): string {
  return t(
    'mail.takenDown.appeal',
    'If you think that this is a mistake, the terms say how to reach us:\n{link}',
    { link: `${host}/tos` },
  );
}
