import type { Clip } from './clips.ts';
import {
  CAN_MOVE,
  HAS_FRAME,
  type Screen,
  type ScreenEvent,
  type ScreenListener,
} from './screen.ts';

/** About what a browser takes to get a loaded video moving. */
const START_UP_MS = 80;

export class VideoScreen implements Screen {
  element = document.createElement('video');
  url?: string;
  #leastReadiness = 0;
  readonly #report: (event: ScreenEvent) => void;
  #shouldPlay = false;
  #endingTimer?: ReturnType<typeof setTimeout>;

  constructor(report: ScreenListener) {
    this.#report = (event) => report(this, event);
    this.element.muted = true;
    this.#listen();
  }

  /** In place of its own video, which must be unused, takes one that is loading `url` already. */
  adopt(video: HTMLVideoElement, url: string | undefined): void {
    video.hidden = false;
    video.removeAttribute('loading');
    video.muted = this.element.muted;
    this.element = video;
    this.url = url;
    this.#listen();
    // Chromium draws the first frame well before it says that it has one.
    video.requestVideoFrameCallback?.(() => {
      this.#leastReadiness = HAS_FRAME;
      this.#report('changed');
    });
  }

  #listen(): void {
    const video = this.element;
    video.playsInline = true;

    for (const type of ['loadeddata', 'canplay', 'canplaythrough', 'playing', 'waiting']) {
      video.addEventListener(type, () => this.#report('changed'));
    }
    video.ontimeupdate = () => {
      clearTimeout(this.#endingTimer);
      const waitMs = (video.duration - video.currentTime) * 1000 - START_UP_MS;
      const warn = (): void => {
        if (!video.paused && video.readyState >= CAN_MOVE) this.#report('ending');
      };
      if (waitMs < 1000) this.#endingTimer = setTimeout(warn, waitMs);
    };
    video.onended = () => this.#report('ended');
    video.onerror = () => {
      this.url = undefined;
      this.#report('failed');
    };
    video.onpause = () =>
      this.#shouldPlay && video.paused && !video.ended && this.#report('paused');
    video.onplay = () => !this.#shouldPlay && !video.paused && this.#report('resumed');
  }

  readiness(): number {
    return Math.max(this.element.readyState, this.#leastReadiness);
  }

  load(clip?: Clip): void {
    const video = this.element;
    this.pause();
    video.preload = 'auto';
    if (clip?.url === this.url) {
      if (video.currentTime > 0) video.currentTime = 0;
      return;
    }

    this.url = clip?.url;
    this.#leastReadiness = 0;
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
