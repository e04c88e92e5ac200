import { Mail } from 'lucide';
import type { ReactNode } from 'react';
import type { Invitation } from 'storylens';
import { formatDate } from '../../../../sdk/model/time/dates.ts';
import { Button } from '../../../../widgets/ui/button.tsx';
import { Icon } from '../../../../widgets/ui/icon.tsx';
import { isSecondTap } from '../../../../widgets/ui/is-second-tap.ts';
import { useAction } from '../../../../widgets/ui/use-action.ts';
import { useTranslate } from '../../../../widgets/ui/use-translate.ts';
import { client } from '../../../client.ts';
import { ROLE_TEXTS } from '../../../owner/role-texts.ts';
import { ErrorNotice } from '../../../ui/error-notice.tsx';

interface InvitationRowProps {
  invitation: Invitation;
  /** Left out where none can be sent. */
  onSent?(invitation: Invitation): Promise<void>;
  onWithdrawn(): Promise<unknown>;
}

export function InvitationRow({ invitation, onSent, onWithdrawn }: InvitationRowProps): ReactNode {
  const t = useTranslate();
  const { id, email, role, validUntil, isExpired } = invitation;
  const [sending, withdrawing] = [useAction(), useAction()];
  const terms = { role: ROLE_TEXTS[role].name, date: formatDate(validUntil, { locale: t.locale }) };

  async function sendAgain(saveId: string): Promise<void> {
    await onSent?.(await client.members.invite({ email, role, saveId }));
  }

  async function withdraw(): Promise<void> {
    await client.members.withdrawInvitation(id);
    await onWithdrawn();
  }

  return (
    <li>
      <div className="setting with-buttons">
        <Icon of={Mail} />
        <span>
          <strong>
            <bdi>{email}</bdi>
          </strong>
          <span className="hint">
            {isExpired
              ? t('site.members.expired', '{role} · expired on {date}', terms)
              : t('site.members.pending', '{role} · until {date}', terms)}
          </span>
        </span>
        <div className="row-buttons">
          {onSent && (
            <Button
              look="quiet"
              aria-label={t('site.members.resendLabel', 'Send again to {email}', { email })}
              aria-busy={sending.busy}
              onClick={(event) => isSecondTap(event) || sending.run(sendAgain)}
            >
              {t('site.members.resend', 'Send again')}
            </Button>
          )}
          <Button
            look="quiet"
            aria-label={t('site.members.withdrawLabel', 'Withdraw the invitation to {email}', {
              email,
            })}
            aria-busy={withdrawing.busy}
            onClick={(event) => isSecondTap(event) || withdrawing.run(withdraw)}
          >
            {t('site.members.withdraw', 'Withdraw')}
          </Button>
        </div>
      </div>
      <ErrorNotice error={withdrawing.error ?? sending.error} />
    </li>
  );
}
