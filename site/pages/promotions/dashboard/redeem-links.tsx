import { useMutation } from '@tanstack/react-query';
import { ScanLine } from 'lucide';
import { type ReactNode, useState } from 'react';
import { Link } from 'react-router';
import type { RedeemLink } from 'storylens';
import { promotionPath } from '../../../../sdk/model/promotions/promotion-paths.ts';
import { Button } from '../../../../widgets/ui/button.tsx';
import { ConfirmDialog } from '../../../../widgets/ui/confirm-dialog.tsx';
import { CopyField } from '../../../../widgets/ui/copy-field.tsx';
import { Form } from '../../../../widgets/ui/form.tsx';
import { Icon } from '../../../../widgets/ui/icon.tsx';
import { TextField } from '../../../../widgets/ui/text-field.tsx';
import { useAction } from '../../../../widgets/ui/use-action.ts';
import { useTranslate } from '../../../../widgets/ui/use-translate.ts';
import { client } from '../../../client.ts';
import { useMay } from '../../../owner/use-owner.ts';
import { queryOf, useOwnQuery } from '../../../queries.ts';
import { ErrorNotice } from '../../../ui/error-notice.tsx';
import { FailureToast } from '../../../ui/toast.tsx';

export function RedeemLinks({ promotionId }: { promotionId: string }): ReactNode {
  const t = useTranslate();
  const may = useMay();
  const [place, setPlace] = useState('');
  const [toRevoke, setToRevoke] = useState<RedeemLink>();
  const links = useOwnQuery(queryOf(client.redeemLinks.list, promotionId));
  const creation = useAction();
  const revocation = useMutation({
    mutationFn: (linkId: string) => client.redeemLinks.revoke(promotionId, linkId),
    onSuccess: () => links.refetch(),
  });

  async function create(saveId: string): Promise<void> {
    await client.redeemLinks.create(promotionId, place, { saveId });
    await links.refetch();
    setPlace('');
  }

  return (
    <div className="promo-columns">
      <section className="card stack">
        <header>
          <h2>{t('site.redeemLinks.heading', 'Links for shop staff')}</h2>
          <p className="lead">
            {t(
              'site.redeemLinks.lead',
              'A link checks and redeems this promotion’s prizes, and nothing else. It needs no account, and shows nobody’s details.',
            )}
          </p>
        </header>
        <ErrorNotice error={links.error} onRetry={links.refetch} />
        <FailureToast of={revocation} />
        {links.data?.items.map((link) => (
          <div key={link.id} className="promo-link">
            <h3 dir="auto">{link.place}</h3>
            <CopyField
              label={t('site.link', 'Link')}
              action={t('site.copyLink', 'Copy link')}
              text={link.url}
            />
            <Button
              look="quiet"
              aria-label={t('site.redeemLinks.revokeLabel', 'Revoke the link for {place}', {
                place: link.place,
              })}
              onClick={() => setToRevoke(link)}
            >
              {t('site.redeemLinks.revoke', 'Revoke')}
            </Button>
          </div>
        ))}
        <Form onSubmit={() => creation.run(create)}>
          <TextField
            label={t('site.redeemLinks.place', 'Shop or desk')}
            dir="auto"
            value={place}
            problem={creation.problem}
            onChange={setPlace}
          />
          <Button type="submit" look="primary" aria-busy={creation.busy}>
            {t('site.redeemLinks.create', 'Make a link')}
          </Button>
        </Form>
      </section>
      {may('redeemGifts') && (
        <section className="card stack">
          <h2>{t('site.redeemLinks.ownCounter', 'At your own counter')}</h2>
          <Link className="button" to={promotionPath(promotionId, 'redeem')}>
            <Icon of={ScanLine} size={18} />
            {t('site.redeem.title', 'Redeem a prize')}
          </Link>
        </section>
      )}
      {toRevoke && (
        <ConfirmDialog
          heading={t('site.redeemLinks.revokeQuestion', 'Revoke the link for {place}?', {
            place: toRevoke.place,
          })}
          action={t('site.redeemLinks.revoke', 'Revoke')}
          onConfirm={() => revocation.mutate(toRevoke.id)}
          onClose={() => setToRevoke(undefined)}
        >
          {t(
            'site.redeemLinks.revokeEffect',
            'It stops working at once. Prizes that were redeemed with it stay redeemed.',
          )}
        </ConfirmDialog>
      )}
    </div>
  );
}
