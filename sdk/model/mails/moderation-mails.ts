import { pathForBrand } from '../brands/brand-paths.ts';
import type { Translate } from '../messages/translate.ts';
import { restoredState } from '../moderation/sanctions.ts';
import { type Story, storyTitle } from '../stories/story.ts';
import { storyPath } from '../stories/story-paths.ts';
import type { Block, Button, Mail } from './mail.ts';

// None takes a kit: a sanction is the host's own word, and is never sent in a brand's dress.

interface SuspensionFacts {
  owner: {
    id: string;
    name?: string;
    isBrand?: boolean;
    isAnonymous?: boolean;
    suspended?: boolean;
  };
  host: string;
}

interface StoryFacts extends SuspensionFacts {
  story: Pick<Story, 'id' | 'name' | 'takeDownReason' | 'published' | 'disabled'>;
}

export function takeDownMail(t: Translate, { story, owner, host }: StoryFacts): Mail {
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
  const reason: Block[] = story.takeDownReason
    ? [
        t('mail.takenDown.why', 'They gave this reason:'),
        { kind: 'quote', text: story.takeDownReason },
      ]
    : [];
  return {
    host,
    subject: t('mail.takenDown.subject', '“{title}” has been taken down', { title }),
    heading: t('mail.takenDown.heading', 'Your story has been taken down'),
    body: [lead, ...reason, howToAppeal(t, host)],
  };
}

export function restoreMail(t: Translate, facts: StoryFacts): Mail {
  const { story, host } = facts;
  const title = storyTitle(story, t);
  return {
    host,
    subject: t('mail.restored.subject', '“{title}” has been restored', { title }),
    heading: t('mail.restored.heading', 'Your story has been restored'),
    body: [
      t('mail.restored.lead', 'A manager of {host} has restored your story “{title}”.', {
        host,
        title,
      }),
      afterRestoring(t, facts),
    ],
  };
}

function afterRestoring(t: Translate, { story, owner, host }: StoryFacts): Block {
  if (owner.suspended) {
    return owner.isBrand
      ? t('mail.restored.brandSuspended', 'It stays off the air while your brand is suspended.')
      : t('mail.restored.suspended', 'It stays off the air while your account is suspended.');
  }

  const state = restoredState(story);
  const lead = t(
    'mail.restored.state',
    {
      select: 'state',
      live: 'Its link works again:',
      draft: 'Publish it to make its link work:',
      other: 'It stays off the air until you enable it:',
    },
    { state },
  );
  const list = owner.isBrand ? pathForBrand('/stories', owner.id) : '/stories';
  const link =
    state === 'live'
      ? { label: t('mail.restored.watch', 'Watch the story'), url: host + storyPath(story.id) }
      : { label: t('mail.restored.stories', 'Open your stories'), url: host + list };
  return { kind: 'button', lead, ...link };
}

export function suspensionMail(t: Translate, { owner, host }: SuspensionFacts): Mail {
  if (owner.isBrand) return brandSuspensionMail(t, owner.name ?? '', host);
  const subject = t('mail.suspended.subject', 'You are suspended from Storylens');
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
  return { host, subject, heading: subject, body: [lead, howToAppeal(t, host)] };
}

function brandSuspensionMail(t: Translate, brand: string, host: string): Mail {
  const subject = t('mail.brandSuspended.subject', '“{brand}” is suspended from Storylens', {
    brand,
  });
  const lead = t(
    'mail.brandSuspended.lead',
    'A manager of {host} has suspended your brand “{brand}”. Its stories are off the air, its promotions take no entries, and its members cannot work on them. Your own account is not suspended.',
    { host, brand },
  );
  return { host, subject, heading: subject, body: [lead, howToAppeal(t, host)] };
}

export function reinstatementMail(t: Translate, { owner, host }: SuspensionFacts): Mail {
  if (owner.isBrand) return brandReinstatementMail(t, owner.name ?? '', host);
  const subject = t('mail.reinstated.subject', 'Your suspension has ended');
  const lead = t('mail.reinstated.lead', 'A manager of {host} has ended your suspension.', {
    host,
  });
  return { host, subject, heading: subject, body: [lead] };
}

function brandReinstatementMail(t: Translate, brand: string, host: string): Mail {
  const subject = t('mail.brandReinstated.subject', 'The suspension of “{brand}” has ended', {
    brand,
  });
  const lead = t(
    'mail.brandReinstated.lead',
    'A manager of {host} has ended the suspension of your brand “{brand}”.',
    { host, brand },
  );
  return { host, subject, heading: subject, body: [lead] };
}

function howToAppeal(t: Translate, host: string): Button {
  return {
    kind: 'button',
    lead: t(
      'mail.appeal.lead',
      'If you think that this is a mistake, the terms say how to reach us:',
    ),
    label: t('mail.appeal.terms', 'Read the terms'),
    url: `${host}/tos`,
  };
}
