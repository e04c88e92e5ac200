import type { ReceivedInvitation } from '../brands/brand.ts';
import { invitationPath } from '../brands/brand-paths.ts';
import type { BrandKit } from '../kits/brand-kit.ts';
import { oneLine } from '../kits/typed-kit.ts';
import type { Translate } from '../messages/translate.ts';
import { formatZonedTime } from '../time/dates.ts';
import type { NoticeMail } from './mail.ts';

interface InvitationFacts {
  invitation: ReceivedInvitation;
  host: string;
  kit?: BrandKit;
}

export function invitationMail(
  t: Translate,
  { invitation, host, kit }: InvitationFacts,
): NoticeMail {
  const { brandId, brandName, role, validUntil, from } = invitation;
  const brand = oneLine(brandName);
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
  const time = formatZonedTime(validUntil, 'UTC', t.locale);
  return {
    host,
    kit,
    subject: t('mail.invitation.subject', 'You are invited to join “{brand}”', { brand }),
    heading: t('mail.invitation.heading', 'Join the team'),
    body: [
      lead,
      duties,
      {
        kind: 'button',
        lead: t('mail.invitation.accept', 'To accept, sign in with this email address by {time}:', {
          time,
        }),
        label: t('mail.invitation.open', 'Open the invitation'),
        url: host + invitationPath(brandId),
      },
    ],
    smallPrint: t(
      'mail.invitation.unexpected',
      'If you did not expect this, you can ignore it. Nothing is shared until you accept.',
    ),
    unsubscribeLabel: t(
      'mail.invitation.unsubscribe',
      'Unsubscribe from email about invitations, chats and reminders',
    ),
  };
}
