/** A camera may falter for a moment as it starts, or on a busy phone. */
const PATIENCE_MS = 3000;

export function stopCamera(stream: MediaStream): void {
  for (const track of stream.getTracks()) track.stop();
}

/**
 * Keeps a video that shows a camera moving, and says when that camera is gone. iOS takes one away
 * without ending it: for a call, another app or another tab, it mutes the track and pauses the video.
 */
export function watchCamera(
  video: HTMLVideoElement,
  onLost: () => void,
  signal: AbortSignal,
): void {
  const [track] = (video.srcObject as MediaStream).getVideoTracks();
  let patience: ReturnType<typeof setTimeout> | undefined;

  function look(): void {
    clearTimeout(patience);
    // Timers do not run in the background, where a recording would go on, black.
    if (track?.readyState !== 'live' || (track.muted && document.hidden)) onLost();
    else if (track.muted) patience = setTimeout(onLost, PATIENCE_MS);
    else if (video.paused && video.isConnected && !document.hidden)
      video.play().catch(() => undefined);
  }

  for (const type of ['mute', 'unmute', 'ended']) track?.addEventListener(type, look, { signal });
  video.addEventListener('pause', look, { signal });
  document.addEventListener('visibilitychange', look, { signal });
  signal.addEventListener('abort', () => clearTimeout(patience));
  if (!signal.aborted) look();
}
