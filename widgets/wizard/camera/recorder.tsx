import { Circle, Square } from 'lucide';
import { type ReactNode, useEffect, useState } from 'react';
import { formatClipLength } from '../../../sdk/model/dates.ts';
import { SECOND_MS } from '../../../sdk/model/durations.ts';
import { quotaOf } from '../../../sdk/model/limits.ts';
import { Button } from '../../ui/button.tsx';

/** Within what anybody may upload, with a moment to spare. */
const LONGEST_SECONDS = quotaOf({ isAnonymous: true }).videoSeconds - 1;

interface RecorderProps {
  stream: MediaStream;
  onFile(file: File): void;
  /** Shown until the recording starts. */
  children: ReactNode;
}

/** Whatever ends a recording, closing the dialog or losing the camera too, what it has is kept. */
export function Recorder({ stream, onFile, children }: RecorderProps): ReactNode {
  const [recorder, setRecorder] = useState<MediaRecorder>();
  const [seconds, setSeconds] = useState(0);

  useEffect(() => {
    if (!recorder) return undefined;
    const start = performance.now();
    const clock = setInterval(() => {
      const elapsed = Math.round((performance.now() - start) / SECOND_MS);
      setSeconds(elapsed);
      if (elapsed >= LONGEST_SECONDS) recorder.stop();
    }, SECOND_MS);
    return () => {
      clearInterval(clock);
      recorder.stop();
    };
  }, [recorder]);

  function record(): void {
    const started = new MediaRecorder(stream);
    started.ondataavailable = ({ data }) => {
      const name = data.type.includes('mp4') ? 'Recording.mp4' : 'Recording.webm';
      onFile(new File([data], name, { type: data.type }));
    };
    started.start();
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
        onClick={() => (recorder ? recorder.stop() : record())}
      >
        {recorder ? 'Stop and add' : 'Start recording'}
      </Button>
    </>
  );
}
