import { useMutation } from '@tanstack/react-query';
import { ImagePlus } from 'lucide';
import { type ReactNode, useState } from 'react';
import type { Logo } from 'storylens';
import { toStorylensError } from '../../../sdk/model/errors/error.ts';
import { Button } from '../../../widgets/ui/button.tsx';
import { FilePicker, PICTURE_FILES } from '../../../widgets/ui/file-picker.tsx';
import { useTranslate } from '../../../widgets/ui/use-translate.ts';
import type { KitFields } from './kit-values.ts';
import { type UploadedLogo, uploadLogo } from './upload-logo.ts';

interface LogoUpload {
  /** The last one that worked. */
  data?: UploadedLogo;
  /** For a save that must wait for it. */
  pending?: Promise<UploadedLogo>;
  error: Error | null;
  start(file: File): void;
}

export function useLogoUpload(onDone: (path: string) => void): LogoUpload {
  const [data, setData] = useState<UploadedLogo>();
  const { mutate, variables, isPending, error } = useMutation({
    mutationFn: (uploading: Promise<UploadedLogo>) => uploading,
  });

  function onSuccess(logo: UploadedLogo): void {
    setData(logo);
    onDone(logo.path);
  }

  return {
    data,
    error,
    pending: isPending ? variables : undefined,
    // Given here, it is called only for the latest file.
    start: (file) => mutate(uploadLogo(file), { onSuccess }),
  };
}

interface LogoFieldProps {
  fields: KitFields;
  logo?: Logo;
  upload: LogoUpload;
}

export function LogoField({ fields, logo, upload }: LogoFieldProps): ReactNode {
  const t = useTranslate();
  const problem = upload.error
    ? toStorylensError(upload.error).reason
    : fields.problemAt('logoPath');

  return (
    <fieldset className="field">
      <legend>{t('site.kit.logo', 'Logo')}</legend>
      {logo && (
        <div className="kit-logos">
          <img src={logo.url} alt={t('site.kit.logoOnLight', 'Your logo on a light page')} />
          <img src={logo.darkUrl} alt={t('site.kit.logoOnDark', 'Your logo on a dark page')} />
        </div>
      )}
      <div className="actions">
        <FilePicker
          label={
            logo
              ? t('site.kit.changeLogo', 'Change logo')
              : t('site.kit.chooseLogo', 'Choose a logo')
          }
          icon={ImagePlus}
          accept={PICTURE_FILES}
          onFiles={([file]) => upload.start(file)}
        />
        {logo && (
          <Button look="quiet" onClick={() => fields.set({ logoPath: '' })}>
            {t('site.remove', 'Remove')}
          </Button>
        )}
      </div>
      <p className="hint" role="status">
        {upload.pending
          ? t('site.picture.uploading', 'Uploading…')
          : t(
              'site.kit.logoHint',
              'A PNG or SVG with a clear background is best. Where it would vanish, it gets a backing.',
            )}
      </p>
      {problem && (
        <p className="field-problem" role="alert">
          {t(problem)}
        </p>
      )}
    </fieldset>
  );
}
