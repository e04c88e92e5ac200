import { Film, Image, Pause, Play, Trash2, X } from 'lucide';
import type { ReactNode } from 'react';
import { formatClipLength } from '../../../sdk/model/dates.ts';
import type { MediaOutput } from '../../../sdk/model/media.ts';
import { Icon } from '../../ui/icon.tsx';
import { IconButton } from '../../ui/icon-button.tsx';
import { Notice } from '../../ui/notice.tsx';
import { type Attachment, nameOf } from './attachment.ts';

const PHASE_TEXTS = {
  uploading: 'Uploading…',
  paused: 'Paused',
  waiting: 'Waiting for a connection…',
  preparing: 'Preparing…',
};

const REMOVAL_VERBS: Record<string, string> = { ready: 'Remove', failed: 'Dismiss' };

interface AttachmentRowProps {
  attachment: Attachment;
  onRemove(): void;
  children?: ReactNode;
}

export function AttachmentRow({ attachment, onRemove, children }: AttachmentRowProps): ReactNode {
  const { slot, status, localThumbUrl } = attachment;
  const thumbUrl = status.phase === 'ready' ? status.output.thumbUrl : localThumbUrl;
  const name = nameOf(attachment);
  const verb = REMOVAL_VERBS[status.phase] ?? 'Cancel';
  const remove = (
    <IconButton
      icon={status.phase === 'ready' ? Trash2 : X}
      label={`${verb} ${name}`}
      onClick={onRemove}
    />
  );

  if (status.phase === 'failed') {
    return (
      <Notice tone="problem" action={remove}>
        <strong>{name}</strong>: {status.error}
      </Notice>
    );
  }

  return (
    <div className="attachment">
      {thumbUrl ? (
        <img className="thumbnail" src={thumbUrl} alt="" />
      ) : (
        <span className="thumbnail">
          <Icon of={slot === 'poster' ? Image : Film} />
        </span>
      )}
      <div className="about">
        <strong dir="auto">{name}</strong>
        <span className="hint" role="status">
          {status.phase === 'ready' ? describe(status.output) : PHASE_TEXTS[status.phase]}
        </span>
        {status.phase !== 'ready' && (
          <progress aria-label={`Progress of ${name}`} value={status.progress} />
        )}
      </div>
      <div className="buttons">
        <PauseButton attachment={attachment} />
        {remove}
      </div>
      {children}
    </div>
  );
}

function PauseButton({ attachment }: { attachment: Attachment }): ReactNode {
  const { status } = attachment;
  const task = 'task' in status ? status.task : undefined;
  if (!task) return null;

  const name = nameOf(attachment);
  if (status.phase === 'paused')
    return <IconButton icon={Play} label={`Resume ${name}`} onClick={() => task.resume()} />;
  return <IconButton icon={Pause} label={`Pause ${name}`} onClick={() => task.pause()} />;
}

function describe(output: MediaOutput): string {
  const kind = output.kind === 'video' ? `Video, ${formatClipLength(output.duration)}` : 'Picture';
  return `${kind} · ${output.width} × ${output.height}`;
}
