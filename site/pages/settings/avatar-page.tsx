import { useMutation } from '@tanstack/react-query';
import { ImagePlus } from 'lucide';
import type { ReactNode } from 'react';
import { Button } from '../../../widgets/ui/button.tsx';
import { FilePicker, PICTURE_FILES } from '../../../widgets/ui/file-picker.tsx';
import { client } from '../../client.ts';
import { Avatar } from '../../ui/avatar.tsx';
import { ErrorNotice } from '../../ui/error-notice.tsx';
import { SubPage } from './sub-page.tsx';

export function Page(): ReactNode {
  const change = useMutation({ mutationFn: client.account.updatePhoto });
  return (
    <SubPage
      heading="Your photo"
      lead="It appears beside your name. Where it was taken is never published."
    >
      {({ photoUrl }) => (
        <>
          <div className="centred">
            <Avatar photoUrl={photoUrl} size={144} />
            <p className="hint" role="status">
              {change.isPending && 'Saving…'}
              {change.isSuccess && 'Saved'}
            </p>
          </div>
          <ErrorNotice error={change.error} />
          <FilePicker
            label="Choose a photo"
            icon={ImagePlus}
            accept={PICTURE_FILES}
            onFiles={([file]) => change.mutate(file)}
          />
          {photoUrl && (
            <Button look="quiet" onClick={() => change.mutate(null)}>
              Remove photo
            </Button>
          )}
        </>
      )}
    </SubPage>
  );
}
