import type { Clip } from './clips.ts';
import { CAN_MOVE, type Screen, type ScreenListener } from './screen.ts';

/** About what a browser takes to get a loaded video moving. */
const START_UP_MS = 70;

export class VideoScreen implements Screen {
  readonly element = document.createElement('video');
  url?: string;
  #shouldPlay = false;
  #endingTimer?: ReturnType<typeof setTimeout>;

  constructor(report: ScreenListener) {
    const video = this.element;
    video.muted = true;
    video.playsInline = true;
    video.preload = 'auto';

    for (const type of ['loadeddata', 'canplay', 'canplaythrough', 'playing', 'waiting']) {
      video.addEventListener(type, () => report(this, 'changed'));
    }
    video.ontimeupdate = () => {
      clearTimeout(this.#endingTimer);
      const waitMs = (video.duration - video.currentTime) * 1000 - START_UP_MS;
      const warn = (): void => {
        if (!video.paused && video.readyState >= CAN_MOVE) report(this, 'ending');
      };
      if (waitMs < 1000) this.#endingTimer = setTimeout(warn, waitMs);
    };
    video.onended = () => report(this, 'ended');
    video.onerror = () => {
      this.url = undefined;
      report(this, 'failed');
    };
    video.onpause = () =>
      this.#shouldPlay && video.paused && !video.ended && report(this, 'paused');
    video.onplay = () => !this.#shouldPlay && !video.paused && report(this, 'resumed');
  }

  readiness(): number {
    return this.element.readyState;
  }

  load(clip?: Clip): void {
    const video = this.element;
    this.pause();
    if (clip?.url === this.url) {
      if (video.currentTime > 0) video.currentTime = 0;
      return;
    }

    this.url = clip?.url;
    if (clip) video.src = clip.url;
    else video.removeAttribute('src');
    video.load();
  }

  async play(): Promise<void> {
    this.#shouldPlay = true;
    try {
      await this.element.play();
    } catch (error) {
      // Being interrupted by a pause is normal, and a bad file raises its own event.
      if ((error as Error).name === 'NotAllowedError') throw error;
    }
  }

  pause(): void {
    this.#shouldPlay = false;
    this.element.pause();
  }

  time(): number {
    return this.element.currentTime;
  }

  setMuted(muted: boolean): void {
    const video = this.element;
    video.muted = muted;
    if (muted || this.#shouldPlay) return;

    // iOS allows sound only to an element that was started during a tap.
    video.play().catch(() => undefined);
    video.pause();
  }
}
