import { useStore } from '@nanostores/react';
import { Clapperboard } from 'lucide';
import type { ReactNode } from 'react';
import { FilePicker, PICTURE_FILES, VIDEO_FILES } from '../ui/file-picker.tsx';
import { Notice } from '../ui/notice.tsx';
import { AttachmentRow } from './attachment-row.tsx';
import { ClipTools } from './clip-tools.tsx';
import type { StepProps } from './step.ts';

export function VideoStep({ editor }: StepProps): ReactNode {
  const { attachments, config } = editor;
  const clips = useStore(attachments.$list).filter(({ slot }) => slot === 'prop');
  const undoRemoval = useStore(attachments.$undoRemoval);
  const picturesOnly = config.videoUnavailable !== undefined;

  return (
    <>
      {picturesOnly && <Notice tone="info">{config.videoUnavailable}</Notice>}
      {undoRemoval && (
        <Notice
          tone="info"
          action={
            <button type="button" className="button quiet" onClick={undoRemoval}>
              Undo
            </button>
          }
        >
          Removed from the story.
        </Notice>
      )}
      {clips.length > 0 && (
        <ol className="attachments">
          {clips.map((clip) => (
            <li key={clip.id}>
              <AttachmentRow attachment={clip} onRemove={() => attachments.remove(clip.id)}>
                <ClipTools editor={editor} clip={clip} />
              </AttachmentRow>
            </li>
          ))}
        </ol>
      )}
      <div className="fill">
        <FilePicker
          label={picturesOnly ? 'Add pictures' : 'Add a video or pictures'}
          hint={picturesOnly ? 'Or drop them here.' : 'Or drop them here. MP4, MOV, WebM and more.'}
          icon={Clapperboard}
          accept={picturesOnly ? PICTURE_FILES : `${VIDEO_FILES},${PICTURE_FILES}`}
          multiple
          onFiles={(files) => attachments.addProps(files)}
        />
      </div>
    </>
  );
}
