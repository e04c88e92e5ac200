import { Captions, X } from 'lucide';
import { type ReactNode, useState } from 'react';
import { parseCaptions } from '../../../sdk/model/captions.ts';
import { STORY_LIMITS } from '../../../sdk/model/limits.ts';
import { decodeTextFile } from '../../../sdk/model/text-file.ts';
import { Button } from '../../ui/button.tsx';
import { FilePicker } from '../../ui/file-picker.tsx';
import { Notice } from '../../ui/notice.tsx';
import { useTranslate } from '../../ui/use-translate.ts';

/** No encoding takes more than four bytes for a character. */
const MAX_FILE_BYTES = STORY_LIMITS.captionsLength * 4;

interface CaptionsPickerProps {
  captions: string | undefined;
  onChange(captions: string | undefined): void;
}

export function CaptionsPicker({ captions, onChange }: CaptionsPickerProps): ReactNode {
  const t = useTranslate();
  const [problem, setProblem] = useState<string>();

  const tooLong = t('Captions can have up to {count} characters.', {
    count: STORY_LIMITS.captionsLength.toLocaleString(t.locale ?? 'en-US'),
  });

  async function read(file: File): Promise<void> {
    const text = decodeTextFile(
      new Uint8Array(await file.slice(0, MAX_FILE_BYTES + 1).arrayBuffer()),
    );
    const parsed =
      text.length > STORY_LIMITS.captionsLength ? { problem: tooLong } : parseCaptions(text);
    setProblem('problem' in parsed ? parsed.problem : undefined);
    if ('cues' in parsed) onChange(text);
  }

  if (captions) {
    return (
      <Button onClick={() => onChange(undefined)} icon={X}>
        {t('Remove captions')}
      </Button>
    );
  }
  return (
    <>
      <FilePicker
        label={t('Add captions')}
        icon={Captions}
        accept=".vtt,.srt,text/vtt"
        onFiles={([file]) => read(file)}
      />
      {problem && <Notice tone="problem">{t(problem)}</Notice>}
    </>
  );
}
