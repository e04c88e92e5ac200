import { Film, Image, Trash2, X } from 'lucide';
import type { ReactNode } from 'react';
import { formatClipLength } from '../../sdk/model/dates.ts';
import type { MediaOutput } from '../../sdk/model/media.ts';
import { Icon } from '../ui/icon.tsx';
import { Notice } from '../ui/notice.tsx';
import type { Attachment } from './attachments.ts';

const PHASE_TEXTS = {
  uploading: 'Uploading',
  waiting: 'Waiting for a connection',
  preparing: 'Preparing',
};

interface AttachmentRowProps {
  attachment: Attachment;
  onRemove(): void;
  /** More controls, for a file that is ready. */
  children?: ReactNode;
}

export function AttachmentRow({ attachment, onRemove, children }: AttachmentRowProps): ReactNode {
  const { fileName, slot, status } = attachment;
  const name =
    fileName ?? (status.phase === 'ready' && status.output.kind === 'image' ? 'Picture' : 'Clip');
  const verb = { ready: 'Remove', failed: 'Dismiss' }[status.phase as string] ?? 'Cancel';
  const remove = (
    <button
      type="button"
      className="button quiet icon-only"
      aria-label={`${verb} ${name}`}
      onClick={onRemove}
    >
      <Icon of={status.phase === 'ready' ? Trash2 : X} size={18} />
    </button>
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
      {status.phase === 'ready' ? (
        <img className="thumbnail" src={status.output.thumbUrl} alt="" />
      ) : (
        <span className="thumbnail">
          <Icon of={slot === 'poster' ? Image : Film} />
        </span>
      )}
      <div className="about">
        <strong dir="auto">{name}</strong>
        <span className="hint" role="status">
          {status.phase === 'ready' ? describe(status.output) : `${PHASE_TEXTS[status.phase]}…`}
        </span>
        {status.phase !== 'ready' && (
          <progress aria-label={`Progress of ${name}`} value={status.progress} />
        )}
      </div>
      {remove}
      {children && <div className="extras">{children}</div>}
    </div>
  );
}

function describe(output: MediaOutput): string {
  const kind = output.kind === 'video' ? `Video, ${formatClipLength(output.duration)}` : 'Picture';
  return `${kind} · ${output.width} × ${output.height}`;
}
