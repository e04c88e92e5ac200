import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import type { MadeByMember } from 'storylens';
import { type Message, msg } from '../../../../sdk/model/messages/message.ts';
import { Button } from '../../../../widgets/ui/button.tsx';
import { Dialog } from '../../../../widgets/ui/dialog.tsx';
import { useTranslate } from '../../../../widgets/ui/use-translate.ts';
import { client } from '../../../client.ts';
import { ErrorNotice } from '../../../ui/error-notice.tsx';

function describe(made: MadeByMember): { what: Message; revoke(): Promise<unknown> } {
  switch (made.kind) {
    case 'apiKey':
      return {
        what: msg('site.members.madeApiKey', 'API key'),
        revoke: () => client.apiKeys.revoke(made.id),
      };
    case 'customerSecret':
      return {
        what: msg('site.members.madeCustomerSecret', 'Customer secret'),
        revoke: () => client.customers.deleteSecret(),
      };
    case 'invitation':
      return {
        what: msg('site.members.madeInvitation', 'Invitation'),
        revoke: () => client.members.withdrawInvitation(made.id),
      };
    case 'webhook':
      return {
        what: msg('site.members.madeWebhook', 'Webhook endpoint'),
        revoke: () => client.webhooks.delete(made.id),
      };
    case 'redeemLink':
      return {
        what: msg('site.members.madeRedeemLink', 'Staff link for {promotion}', {
          promotion: made.promotionName,
        }),
        revoke: () => client.redeemLinks.revoke(made.promotionId, made.id),
      };
  }
}

interface LeftBehindProps {
  /** The removed member's. */
  name: string;
  made: MadeByMember[];
  onClose(): void;
}

/** The ways into the brand that a removed member made. */
export function LeftBehind({ name, made, onClose }: LeftBehindProps): ReactNode {
  const t = useTranslate();
  return (
    <Dialog
      heading={t('site.members.removed', '{name} has been removed', { name })}
      startsOnClose
      onClose={onClose}
    >
      <p className="question">
        {t(
          'site.members.leftBehind',
          'They made these, which go on working until you revoke them.',
        )}
      </p>
      <ul className="rows">
        {made.map((one) => (
          <Revocable key={one.id} made={one} />
        ))}
      </ul>
      <div className="choices">
        <Button look="primary" onClick={onClose}>
          {t('ui.done', 'Done')}
        </Button>
      </div>
    </Dialog>
  );
}

function Revocable({ made }: { made: MadeByMember }): ReactNode {
  const t = useTranslate();
  const { what, revoke } = describe(made);
  const { mutate, error, isPending, isSuccess } = useMutation({ mutationFn: revoke });
  const { name } = made;
  return (
    <li>
      <div className="setting">
        <span>
          <strong>
            <bdi>{name}</bdi>
          </strong>
          <span className="hint">{t(what)}</span>
        </span>
        <Button
          aria-label={
            isSuccess ? undefined : t('site.members.revokeLabel', 'Revoke {name}', { name })
          }
          aria-busy={isPending}
          aria-disabled={isSuccess}
          onClick={() => isSuccess || mutate()}
        >
          {isSuccess
            ? t('site.members.revoked', 'Revoked')
            : t('site.redeemLinks.revoke', 'Revoke')}
        </Button>
      </div>
      <ErrorNotice error={error} />
    </li>
  );
}
