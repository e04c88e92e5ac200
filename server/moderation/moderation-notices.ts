import type { Translate } from '../../sdk/model/messages/translate.ts';
import { restoredState } from '../../sdk/model/moderation/sanctions.ts';
import { type Story, storyTitle } from '../../sdk/model/stories/story.ts';
import { storyPath } from '../../sdk/model/stories/story-paths.ts';
import { MINUTE_MS } from '../../sdk/model/time/durations.ts';
import type { UserRecord } from '../accounts/collections.ts';
import { findCurrentUser } from '../accounts/former-guests.ts';
import type { Moderated, Subscriber } from '../events/event.ts';
import { enqueue, type JobType } from '../jobs/job.ts';
import { RETRY } from '../jobs/retry.ts';
import { translatorFor } from '../messages/translator.ts';
import { inboxFor, quote } from '../notifications/notice-mail.ts';
import type { DocumentWriter } from '../ports/documents.ts';
import type { Services } from '../ports/services.ts';
import { findStory } from '../stories/story-records.ts';

interface Mail {
  subject: string;
  paragraphs: string[];
}

export const moderationMailJob: JobType<Moderated & { ownerId?: string }> = {
  name: 'announceModeration',
  lane: 'mail',
  timeLimitMs: MINUTE_MS,
  retry: RETRY.forADay,
  ownerOf: ({ ownerId }) => ownerId,

  async run({ storyId, time, host }, services) {
    const { documents } = services;
    const story = await findStory(documents, storyId);
    // A later decision has a mail of its own.
    if (story?.moderationTime !== time) return;
    const owner = await findCurrentUser(documents, story.userId);
    if (!owner) return;

    const t = translatorFor();
    const mail = story.takenDown
      ? takeDownMail(t, story, host)
      : restoreMail(t, story, host, Boolean(owner.suspended));
    await tell(owner, mail, services);
  },
};

export const suspensionMailJob: JobType<{ ownerId: string; suspended: boolean; host: string }> = {
  name: 'announceSuspension',
  lane: 'mail',
  timeLimitMs: MINUTE_MS,
  retry: RETRY.forADay,
  ownerOf: ({ ownerId }) => ownerId,

  async run({ ownerId, suspended, host }, services) {
    const owner = await findCurrentUser(services.documents, ownerId);
    // A later decision has a mail of its own.
    if (!owner || Boolean(owner.suspended) !== suspended) return;

    const t = translatorFor();
    const mail = suspended ? suspensionMail(t, owner, host) : reinstatementMail(t, host);
    await tell(owner, mail, services);
  },
};

/** It is about their standing here, so neither unsubscribing nor a suspension stops it. */
async function tell(
  owner: UserRecord,
  { subject, paragraphs }: Mail,
  { documents, messenger }: Services,
): Promise<void> {
  const to = await inboxFor(documents, { ...owner, suspended: undefined });
  if (!to) return;
  await messenger.email?.({
    to,
    subject: subject.replace(/\s+/g, ' '),
    text: `${paragraphs.join('\n\n')}\n`,
  });
}

function announce(
  writer: DocumentWriter,
  { ownerId, storyId, time, host }: Moderated & { ownerId: string },
): void {
  enqueue(writer, moderationMailJob, { ownerId, storyId, time, host });
}

export const moderationNotices: Subscriber = {
  'story.takenDown': announce,
  'story.restored': announce,
  'owner.suspended': (writer, { ownerId, host }) =>
    enqueue(writer, suspensionMailJob, { ownerId, host, suspended: true }),
  'owner.reinstated': (writer, { ownerId, host }) =>
    enqueue(writer, suspensionMailJob, { ownerId, host, suspended: false }),
};

function takeDownMail(t: Translate, story: Story, host: string): Mail {
  const title = storyTitle(story, t);
  const lead = t(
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

function restoreMail(t: Translate, story: Story, host: string, isSuspended: boolean): Mail {
  const title = storyTitle(story, t);
  const state = isSuspended ? 'suspended' : restoredState(story);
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
      other: 'It stays off the air until you enable it:\n{link}',
    },
    { state, link: host + (state === 'live' ? storyPath(story.id) : '/stories') },
  );
  return {
    subject: t('mail.restored.subject', '“{title}” has been restored', { title }),
    paragraphs: [lead, next],
  };
}

function suspensionMail(t: Translate, { isAnonymous }: UserRecord, host: string): Mail {
  const lead = t(
    'mail.suspended.lead',
    {
      select: 'who',
      guest:
        'A manager of {host} has suspended the guest in a browser where you confirmed your address. Its stories are off the air, and it cannot chat or enter promotions.',
      other:
        'A manager of {host} has suspended your account. Your stories are off the air, your promotions take no entries, and you cannot sign in. Where you are still signed in, you can download or delete your data.',
    },
    { who: isAnonymous ? 'guest' : 'account', host },
  );
  return {
    subject: t('mail.suspended.subject', 'You are suspended from Storylens'),
    paragraphs: [lead, howToAppeal(t, host)],
  };
}

function reinstatementMail(t: Translate, host: string): Mail {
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
