import { useStore } from '@nanostores/react';
import { ArrowDown, ArrowUp } from 'lucide';
import type { ReactNode } from 'react';
import { IconButton } from '../ui/icon-button.tsx';
import { type Attachment, nameOf } from './attachment.ts';
import { CaptionsPicker } from './captions-picker.tsx';
import type { Editor } from './editor.ts';

/** What can be done to a clip or picture once it is in the story. */
export function ClipTools({
  editor: { attachments, draft },
  clip,
}: {
  editor: Editor;
  clip: Attachment;
}): ReactNode {
  const { props } = useStore(draft.$state).fields;
  const { id, status } = clip;
  const place = props.findIndex((prop) => prop.id === id);
  const isVideo = status.phase === 'ready' && status.output.kind === 'video';
  if (place < 0 || (!isVideo && props.length < 2)) return null;

  return (
    <div className="extras">
      {props.length > 1 && (
        <>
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
        </>
      )}
      {isVideo && (
        <CaptionsPicker
          captions={props[place]?.captions}
          onChange={(captions) => draft.changeProp(id, { captions })}
        />
      )}
    </div>
  );
}
