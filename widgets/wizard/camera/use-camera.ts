import { useEffect, useState } from 'react';

const PROBLEMS: Record<string, string> = {
  NotAllowedError:
    "The camera is not allowed here. Allow it in the browser's settings, or choose a file.",
  NotFoundError: 'No camera was found. Choose a file instead.',
};
const OTHER_PROBLEM = 'The camera could not be started. Another app may be using it.';

export type CameraUse = 'photo' | 'video';
export type Facing = 'environment' | 'user';

/** A phone's own camera app takes better pictures, and a plain-HTTP page has no other. */
export function prefersCameraApp(use: CameraUse): boolean {
  if (!navigator.mediaDevices) return true;
  return use === 'photo' ? matchMedia('(pointer: coarse)').matches : !globalThis.MediaRecorder;
}

async function openCamera(use: CameraUse, facingMode: Facing): Promise<MediaStream> {
  const video = { facingMode, width: { ideal: use === 'photo' ? 2560 : 1280 } };
  const silent = (): Promise<MediaStream> => navigator.mediaDevices.getUserMedia({ video });
  if (use === 'photo') return silent();
  // A clip without sound is better than none.
  return navigator.mediaDevices.getUserMedia({ video, audio: true }).catch(silent);
}

/** The camera runs for as long as the component is drawn. */
export function useCamera(
  use: CameraUse,
  facing: Facing,
): { stream?: MediaStream; problem?: string } {
  const [state, setState] = useState({});

  useEffect(() => {
    let wanted = true;
    const opening = openCamera(use, facing);
    opening.then(
      (stream) => wanted && setState({ stream }),
      (error: Error) => wanted && setState({ problem: PROBLEMS[error.name] ?? OTHER_PROBLEM }),
    );
    return () => {
      wanted = false;
      opening.then(stop, () => undefined);
    };
  }, [use, facing]);

  return state;
}

function stop(stream: MediaStream): void {
  for (const track of stream.getTracks()) track.stop();
}
