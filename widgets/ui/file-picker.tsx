import type { IconNode } from 'lucide';
import { type ChangeEvent, type ReactNode, useState } from 'react';
import { Icon } from './icon.tsx';

// The extensions are those that some systems know no type for.
export const PICTURE_FILES = 'image/*,.heic,.heif';
export const VIDEO_FILES = 'video/*,.mkv,.mts';

interface FilePickerProps {
  label: string;
  icon: IconNode;
  accept: string;
  multiple?: boolean;
  /** On a phone, it opens the camera. */
  capture?: 'environment';
  /** With a hint it is a large drop area. Without, it is a button. */
  hint?: string;
  onFiles(files: [File, ...File[]]): void;
}

/** The real input covers it, unseen, so that the browser does the clicking, keys and dropping. */
export function FilePicker({
  label,
  icon,
  accept,
  multiple,
  capture,
  hint,
  onFiles,
}: FilePickerProps): ReactNode {
  const [isOver, setIsOver] = useState(false);

  function take({ currentTarget: input }: ChangeEvent<HTMLInputElement>): void {
    const [first, ...rest] = input.files ?? [];
    // Or picking the same file again would raise no event.
    input.value = '';
    if (first) onFiles([first, ...rest]);
  }

  return (
    <label
      className={hint ? 'picker drop-area' : 'picker button'}
      part={hint ? undefined : 'button'}
      data-over={isOver}
    >
      <Icon of={icon} size={hint ? 28 : 18} />
      <span>{label}</span>
      {hint && <span className="hint">{hint}</span>}
      <input
        type="file"
        accept={accept}
        multiple={multiple}
        capture={capture}
        title=""
        onChange={take}
        onDragEnter={() => setIsOver(true)}
        onDragLeave={() => setIsOver(false)}
        onDrop={() => setIsOver(false)}
      />
    </label>
  );
}
