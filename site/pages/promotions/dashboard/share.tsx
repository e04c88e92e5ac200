import { Download } from 'lucide';
import { type ReactNode, useState } from 'react';
import { Link } from 'react-router';
import type { Promotion } from 'storylens';
import { PrizeCard } from 'storylens/react';
import { renderSVG } from 'uqr';
import { frameSnippet } from '../../../../sdk/model/links/frame-links.ts';
import { Button } from '../../../../widgets/ui/button.tsx';
import { CopyField } from '../../../../widgets/ui/copy-field.tsx';
import { QrCode } from '../../../../widgets/ui/qr-code.tsx';
import { saveFile } from '../../../../widgets/ui/save-file.ts';
import { SnippetField } from '../../../../widgets/ui/snippet-field.tsx';
import { useTranslate } from '../../../../widgets/ui/use-translate.ts';
import { client } from '../../../client.ts';

function saveQrCode(link: string): void {
  saveFile(
    'promotion-qr-code.svg',
    new Blob([renderSVG(link, { border: 4 })], { type: 'image/svg+xml' }),
  );
}

export function Share({ promotion }: { promotion: Promotion }): ReactNode {
  const t = useTranslate();
  const link = client.promotions.link(promotion.id);
  const [rehearsal, setRehearsal] = useState({ outcome: 'win' as 'win' | 'lose', take: 0 });
  const restart = (outcome: 'win' | 'lose', label: string): ReactNode => (
    <Button
      aria-pressed={rehearsal.outcome === outcome}
      onClick={() => setRehearsal({ outcome, take: rehearsal.take + 1 })}
    >
      {label}
    </Button>
  );

  return (
    <div className="promo-columns">
      <section className="card stack">
        <h2>{t('site.share.heading', 'Put it in front of people')}</h2>
        <CopyField
          label={t('site.link', 'Link')}
          action={t('site.copyLink', 'Copy link')}
          text={link}
        />
        <SnippetField
          script={client.promotions.snippet(promotion)}
          frame={frameSnippet(client.backend.host, 'promotion', promotion.id, promotion.name)}
        />
        <div className="centred">
          <QrCode text={link} label={t('site.share.qrCode', 'QR code of the link')} />
          <Button icon={Download} onClick={() => saveQrCode(link)}>
            {t('site.share.saveQrCode', 'Save the QR code')}
          </Button>
          <Link className="button quiet" to="?view=public">
            {t('site.share.publicView', 'See the page that visitors get')}
          </Link>
        </div>
      </section>
      <section className="form" aria-label={t('site.share.rehearsal', 'Rehearsal')}>
        <div className="actions">
          {restart('win', t('site.share.rehearseWin', 'Rehearse a win'))}
          {restart('lose', t('site.share.rehearseLoss', 'Rehearse a loss'))}
        </div>
        <PrizeCard
          key={rehearsal.take}
          client={client}
          locale={t.locale}
          promotion={promotion.id}
          rehearse={rehearsal.outcome}
        />
      </section>
    </div>
  );
}
