import { useStore } from '@nanostores/react';
import { ImagePlus, RefreshCw } from 'lucide';
import type { ReactNode } from 'react';
import { colourToCss } from '../../sdk/model/colour.ts';
import { FilePicker, PICTURE_FILES } from '../ui/file-picker.tsx';
import { AttachmentRow } from './attachment-row.tsx';
import type { StepProps } from './step.ts';

export function PosterStep({ editor: { attachments } }: StepProps): ReactNode {
  const posters = useStore(attachments.$list).filter(({ slot }) => slot === 'poster');
  const [poster] = posters.flatMap(({ status }) => (status.phase === 'ready' ? status.output : []));
  const pending = posters.filter(({ status }) => status.phase !== 'ready');

  return (
    <>
      {pending.map((attachment) => (
        <AttachmentRow
          key={attachment.id}
          attachment={attachment}
          onRemove={() => attachments.remove(attachment.id)}
        />
      ))}
      <div className={poster ? 'poster-preview' : 'fill'}>
        {poster && (
          <img
            src={poster.url}
            alt="Your poster"
            width={poster.width}
            height={poster.height}
            style={{ background: colourToCss(poster.colour) }}
          />
        )}
        <FilePicker
          label={poster ? 'Replace poster' : 'Choose a poster'}
          hint={poster ? undefined : 'Or drop a picture here. JPEG, PNG, HEIC and more.'}
          icon={poster ? RefreshCw : ImagePlus}
          accept={PICTURE_FILES}
          onFiles={([file]) => attachments.setPoster(file)}
        />
      </div>
    </>
  );
}
