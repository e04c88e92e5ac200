import { Circle, Square } from 'lucide';
import { type ReactNode, useEffect, useState } from 'react';
import { DEFAULT_QUOTAS, type Quotas } from '../../../sdk/model/stories/quotas.ts';
import { formatClipLength } from '../../../sdk/model/time/clip-length.ts';
import { SECOND_MS } from '../../../sdk/model/time/durations.ts';
import { Button } from '../../ui/button.tsx';
import { useTranslate } from '../../ui/use-translate.ts';

/** Within what anybody may upload, with a moment to spare. */
function longestSeconds(quotas: Quotas = DEFAULT_QUOTAS): number {
  return Math.min(...Object.values(quotas).map(({ videoSeconds }) => videoSeconds)) - 5;
}

interface RecorderProps {
  stream: MediaStream;
  quotas?: Quotas;
  onFile(file: File): void;
  /** Shown until the recording starts. */
  children: ReactNode;
}

function finish(recorder: MediaRecorder | undefined): void {
  if (recorder?.state !== 'inactive') recorder?.stop();
}

/** Whatever ends a recording, closing the dialog or losing the camera too, what it has is kept. */
export function Recorder({ stream, quotas, onFile, children }: RecorderProps): ReactNode {
  const t = useTranslate();
  const [recorder, setRecorder] = useState<MediaRecorder>();
  const [seconds, setSeconds] = useState(0);
  useEffect(() => () => finish(recorder), [recorder]);

  function record(): void {
    const started = new MediaRecorder(stream);
    const pieces: Blob[] = [];
    const start = performance.now();
    // The clock moves only when a piece arrives, so it never claims more than a slow phone has kept.
    started.ondataavailable = ({ data }) => {
      pieces.push(data);
      if (data.size > 0) setSeconds((performance.now() - start) / SECOND_MS);
    };
    const limit = setTimeout(() => finish(started), longestSeconds(quotas) * SECOND_MS);
    started.onstop = () => {
      clearTimeout(limit);
      const type = pieces.find(({ size }) => size > 0)?.type || started.mimeType;
      const name = t('wizard.camera.clipName', 'Recording');
      onFile(new File(pieces, `${name}.${type.includes('mp4') ? 'mp4' : 'webm'}`, { type }));
    };
    started.start(SECOND_MS);
    setRecorder(started);
  }

  return (
    <>
      {recorder ? (
        <span role="timer">{seconds ? formatClipLength(seconds) : '0:00'}</span>
      ) : (
        children
      )}
      <Button
        look={recorder ? 'danger' : 'primary'}
        icon={recorder ? Square : Circle}
        onClick={() => (recorder ? finish(recorder) : record())}
      >
        {recorder
          ? t('wizard.camera.stop', 'Stop and add')
          : t('wizard.camera.record', 'Start recording')}
      </Button>
    </>
  );
}
