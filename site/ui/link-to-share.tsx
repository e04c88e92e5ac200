import { Download, Pencil } from 'lucide';
import { type ReactNode, useState } from 'react';
import type { ShortLink } from 'storylens';
import { renderSVG } from 'uqr';
import { Button } from '../../widgets/ui/button.tsx';
import { CopyField } from '../../widgets/ui/copy-field.tsx';
import { QrCode } from '../../widgets/ui/qr-code.tsx';
import { saveFile } from '../../widgets/ui/save-file.ts';
import { useTranslate } from '../../widgets/ui/use-translate.ts';
import { useAnswerSetter, useOwnQuery, useOwnScope } from '../queries.ts';
import type { Query } from '../query-keys.ts';
import { LinkCodeDialog, type LinkWish } from './link-code-dialog.tsx';

interface LinkToShareProps {
  query: Query<ShortLink>;
  /** What serves if no short link can be had. */
  longLink: string;
  /** For the QR code. */
  fileName: string;
  change(wish: LinkWish): Promise<ShortLink>;
  /** Between the link and its QR code. */
  children?: ReactNode;
}

/** A page's short link, which its owner can choose, and its QR code. */
export function LinkToShare(props: LinkToShareProps): ReactNode {
  const t = useTranslate();
  const { query, longLink, fileName, change, children } = props;
  const { data, isError } = useOwnQuery({ ...query, gcTime: 0 });
  const show = useAnswerSetter(useOwnScope(query));
  const [isChanging, setIsChanging] = useState(false);
  const link = data?.url ?? (isError ? longLink : '');

  function saveQrCode(): void {
    saveFile(fileName, new Blob([renderSVG(link, { border: 4 })], { type: 'image/svg+xml' }));
  }

  return (
    <>
      <CopyField
        label={t('site.link', 'Link')}
        action={t('site.copyLink', 'Copy link')}
        text={link}
      />
      {children}
      <div className="centred">
        {link ? (
          <QrCode text={link} label={t('site.share.qrCode', 'QR code of the link')} />
        ) : (
          <div className="qr-code" />
        )}
        <Button icon={Download} disabled={!link} onClick={saveQrCode}>
          {t('site.share.saveQrCode', 'Save the QR code')}
        </Button>
        <Button look="quiet" icon={Pencil} onClick={() => setIsChanging(true)}>
          {t('site.share.chooseCode', 'Choose how the link ends')}
        </Button>
      </div>
      {isChanging && (
        <LinkCodeDialog
          onSubmit={async (wish) => show(await change(wish))}
          onClose={() => setIsChanging(false)}
        />
      )}
    </>
  );
}
