import { StorylensError } from '../../../../sdk/model/error.ts';
import { LENS_LABELS } from '../labels.ts';
import type { Feed } from './feed.ts';

const CAMERA: MediaStreamConstraints = {
  video: { facingMode: 'environment', width: { ideal: 1280 }, height: { ideal: 960 } },
};

export async function openCamera(signal: AbortSignal): Promise<Feed> {
  const stream = await askForCamera();
  const stop = (): void => {
    for (const track of stream.getTracks()) track.stop();
  };
  // The view may have gone while the person was deciding.
  if (signal.aborted) stop();
  signal.addEventListener('abort', stop);
  return play(
    { srcObject: stream },
    new StorylensError('unavailable', LENS_LABELS.stopped),
    signal,
  );
}

async function askForCamera(): Promise<MediaStream> {
  if (!navigator.mediaDevices)
    throw new StorylensError('failed-precondition', LENS_LABELS.insecure);
  try {
    return await navigator.mediaDevices.getUserMedia(CAMERA);
  } catch (error) {
    const { name } = error as Error;
    if (name === 'NotAllowedError')
      throw new StorylensError('permission-denied', LENS_LABELS.refused);
    throw new StorylensError(
      'unavailable',
      name === 'NotFoundError' ? LENS_LABELS.missing : LENS_LABELS.busy,
    );
  }
}

export function openClip(clip: Blob, signal: AbortSignal): Promise<Feed> {
  const src = URL.createObjectURL(clip);
  signal.addEventListener('abort', () => URL.revokeObjectURL(src));
  return play(
    { src, loop: true },
    new StorylensError('invalid-argument', LENS_LABELS.badClip),
    signal,
  );
}

async function play(
  source: Partial<HTMLVideoElement>,
  failure: Error,
  signal: AbortSignal,
): Promise<Feed> {
  signal.throwIfAborted();
  const video = Object.assign(
    document.createElement('video'),
    { muted: true, playsInline: true },
    source,
  );
  signal.addEventListener('abort', () => {
    video.removeAttribute('src');
    video.srcObject = null;
  });
  await video.play().catch(() => Promise.reject(failure));
  if (video.videoWidth === 0) throw failure;

  let hasNewFrame = true;
  let wake: (() => void) | undefined;
  const onFrame = (): void => {
    hasNewFrame = true;
    wake?.();
    if (!signal.aborted) requestFrame(video, onFrame);
  };
  requestFrame(video, onFrame);
  video.onerror = video.onended = () => wake?.();
  // In Chromium a video does not end with its camera. Only the track says so.
  const [track] = (video.srcObject as MediaStream | null)?.getVideoTracks() ?? [];
  track?.addEventListener('ended', () => wake?.());

  return {
    element: video,
    async nextFrame() {
      const isOver = (): boolean =>
        video.ended || video.error !== null || track?.readyState === 'ended';
      if (!hasNewFrame && !isOver()) {
        await new Promise<void>((resolve) => {
          wake = resolve;
        });
      }
      if (isOver()) throw failure;
      hasNewFrame = false;
      return { width: video.videoWidth, height: video.videoHeight };
    },
  };
}

function requestFrame(video: HTMLVideoElement, callback: () => void): void {
  if (video.requestVideoFrameCallback) video.requestVideoFrameCallback(callback);
  else requestAnimationFrame(callback);
}
