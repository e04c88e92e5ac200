import { useStore } from '@nanostores/react';
import { ArrowDown, ArrowUp, RefreshCw } from 'lucide';
import type { ReactNode } from 'react';
import { STORY_LIMITS } from '../../../sdk/model/limits.ts';
import { FilePicker, PICTURE_FILES, VIDEO_FILES } from '../../ui/file-picker.tsx';
import { IconButton } from '../../ui/icon-button.tsx';
import type { Editor } from '../editor.ts';
import { type Attachment, nameOf } from '../files/attachment.ts';
import { CaptionsPicker } from './captions-picker.tsx';

/** What can be done to a clip or picture once it is in the story. */
export function ClipTools({ editor, clip }: { editor: Editor; clip: Attachment }): ReactNode {
  const { attachments, draft } = editor;
  const { props } = useStore(draft.$state).fields;
  const { id, status } = clip;
  const place = props.findIndex((prop) => prop.id === id);
  const prop = props[place];
  const kind = status.phase === 'ready' ? status.output.kind : undefined;
  if (!prop) return null;

  return (
    <div className="extras">
      {kind === 'image' && (
        <input
          className="input"
          dir="auto"
          aria-label={`Description of ${nameOf(clip)}`}
          placeholder="What does it show?"
          maxLength={STORY_LIMITS.descriptionLength}
          value={prop.alt ?? ''}
          onChange={(event) =>
            draft.type({ props: props.with(place, { ...prop, alt: event.currentTarget.value }) })
          }
        />
      )}
      {props.length > 1 && (
        <span className="buttons">
          <IconButton
            icon={ArrowUp}
            label={`Play ${nameOf(clip)} earlier`}
            unavailable={place === 0}
            onClick={() => attachments.move(id, -1)}
          />
          <IconButton
            icon={ArrowDown}
            label={`Play ${nameOf(clip)} later`}
            unavailable={place === props.length - 1}
            onClick={() => attachments.move(id, 1)}
          />
        </span>
      )}
      <FilePicker
        label="Replace"
        icon={RefreshCw}
        accept={`${VIDEO_FILES},${PICTURE_FILES}`}
        onFiles={([file]) => attachments.replaceProp(id, file)}
      />
      {kind === 'video' && (
        <CaptionsPicker
          captions={prop.captions}
          onChange={(captions) => draft.changeProp(id, { captions })}
        />
      )}
    </div>
  );
}
