import { THUMBNAIL_SIDE } from '../model/image-size.ts';
import { MESSAGES } from '../model/messages.ts';
import { videoThumbnailTime } from '../model/video-metadata.ts';
import { drawingFailure, drawWithin, toJpeg } from './canvas.ts';

const PATIENCE_MS = 10_000;

/** A frame of a video on this device. The page's policy must allow `blob:` media. */
export async function videoThumbnail(file: Blob): Promise<File> {
  const video = Object.assign(document.createElement('video'), { muted: true, preload: 'auto' });
  video.src = URL.createObjectURL(file);
  try {
    await next(video, 'loadedmetadata');
    // A browser's own recording states no length.
    video.currentTime = videoThumbnailTime(Number.isFinite(video.duration) ? video.duration : 0);
    await next(video, 'seeked');
    return await captureFrame(video, THUMBNAIL_SIDE, 'thumbnail');
  } finally {
    URL.revokeObjectURL(video.src);
    video.removeAttribute('src');
    video.load();
  }
}

export async function captureFrame(
  video: HTMLVideoElement,
  longestSide: number,
  name: string,
): Promise<File> {
  const size = { width: video.videoWidth, height: video.videoHeight };
  if (size.width === 0) throw drawingFailure(MESSAGES.noVideoFrame);
  return toJpeg(drawWithin(video, size, longestSide), name);
}

function next(video: HTMLVideoElement, event: string): Promise<unknown> {
  return new Promise((resolve, reject) => {
    const fail = (): void => reject(drawingFailure(MESSAGES.noVideoFrame));
    video.addEventListener(event, resolve);
    video.addEventListener('error', fail);
    AbortSignal.timeout(PATIENCE_MS).addEventListener('abort', fail);
  });
}
