import type { ReceivedInvitation } from '../../sdk/model/brands/brand.ts';
import { invitationPath } from '../../sdk/model/brands/brand-paths.ts';
import { msg } from '../../sdk/model/messages/message.ts';
import type { Translate } from '../../sdk/model/messages/translate.ts';
import { formatZonedTime } from '../../sdk/model/time/dates.ts';
import { DAY_MS, MINUTE_MS } from '../../sdk/model/time/durations.ts';
import type { JobType } from '../jobs/job.ts';
import { RETRY } from '../jobs/retry.ts';
import { translatorFor } from '../messages/translator.ts';
import {
  NOTICES_PER_INBOX,
  type NoticeKind,
  type NoticeMail,
  sendNoticeMail,
} from '../notifications/notice-mail.ts';
import { asReceived, invitationsOf } from './invitation-records.ts';

/** Past the limit an invitation is made but not mailed, so that no stranger can block the others'. */
const INVITATIONS: NoticeKind = {
  perInbox: {
    ...NOTICES_PER_INBOX,
    name: 'invitations per inbox',
    allowance: 10,
    windowMs: DAY_MS,
  },
  footer: (link) =>
    msg(
      'mail.invitation.unsubscribe',
      'Unsubscribe from email about invitations, chats and reminders:\n{link}',
      { link },
    ),
};

export const invitationMailJob: JobType<{ brandId: string; invitationId: string; host: string }> = {
  name: 'mailInvitation',
  lane: 'mail',
  timeLimitMs: MINUTE_MS,
  retry: RETRY.forADay,
  ownerOf: ({ brandId }) => brandId,
  subjectOf: ({ brandId, invitationId }) => `${brandId} ${invitationId}`,

  async run({ brandId, invitationId, host }, services) {
    const { documents } = services;
    const invitation = await documents.get(invitationsOf(brandId), invitationId);
    const received = invitation && (await asReceived(documents, invitation));
    if (!received) return;

    const t = translatorFor();
    const mail = invitationMail(t, received, invitation.email, host);
    await sendNoticeMail(t, mail, services, INVITATIONS);
  },
};

function invitationMail(
  t: Translate,
  { brandId, brandName: brand, role, validUntil, from }: ReceivedInvitation,
  to: string,
  host: string,
): NoticeMail {
  const lead = from
    ? t('mail.invitation.lead', '{from} has invited you to join “{brand}” on {host}.', {
        from,
        brand,
        host,
      })
    : t('mail.invitation.leadWithoutSender', 'You are invited to join “{brand}” on {host}.', {
        brand,
        host,
      });
  const duties = t(
    'mail.invitation.role',
    {
      select: 'role',
      admin: 'As an admin, you can do everything, and decide who else is a member.',
      editor:
        'As an editor, you can make and publish stories, playlists and promotions, and see entries and reports.',
      agent: 'As an agent, you can answer chats, and check and redeem prizes.',
      other: 'As a viewer, you can see its reports.',
    },
    { role },
  );
  const answer = t(
    'mail.invitation.accept',
    'To accept, sign in with this email address by {time}:\n{link}',
    { time: formatZonedTime(validUntil, 'UTC'), link: host + invitationPath(brandId) },
  );
  const unexpected = t(
    'mail.invitation.unexpected',
    'If you did not expect this, you can ignore it. Nothing is shared until you accept.',
  );
  const subject = t('mail.invitation.subject', 'You are invited to join “{brand}”', { brand });
  return { to, subject, paragraphs: [lead, duties, answer, unexpected], host };
}
