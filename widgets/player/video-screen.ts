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
  /** What the viewer chose. The element is also muted while it waits for its turn. */
  #muted = true;
  /** It has been started since the sound was last turned on, and the browser did not refuse. */
  #isUnlocked = false;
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
    video.muted = this.#muted;
    this.#isUnlocked = false;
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
    // iOS ignores `preload`, and fetches no frame of a video that has never been started.
    if (clip) this.#startAndStop(true);
  }

  play(silently = false): Promise<void> {
    this.#shouldPlay = true;
    if (!silently) this.#isUnlocked = true;
    return this.#start(silently || this.#muted);
  }

  pause(): void {
    this.#shouldPlay = false;
    this.element.pause();
  }

  /** Spends its last moment in silence, while the next takes over. */
  runOut(): void {
    this.#shouldPlay = false;
    this.element.muted = true;
  }

  time(): number {
    return this.element.currentTime;
  }

  /** A video that is playing gets its sound with the next `play()`. */
  setMuted(muted: boolean): void {
    this.#muted = muted;
    if (muted) {
      this.element.muted = true;
    } else {
      this.#isUnlocked = false;
      this.unlock();
    }
  }

  /**
   * iOS allows sound, and in Low Power Mode any playing at all, only to an element that has been
   * started during a tap. There will be no tap at the cut, so this uses the present one, if any.
   */
  unlock(): void {
    if (this.#isUnlocked || this.#shouldPlay) return;
    this.#isUnlocked = true;
    this.#startAndStop(this.#muted);
  }

  #startAndStop(muted: boolean): void {
    this.#start(muted).catch(() => undefined);
    this.element.pause();
    this.element.muted = this.#muted;
  }

  async #start(muted: boolean): Promise<void> {
    this.element.muted = muted;
    try {
      await this.element.play();
    } catch (error) {
      // Being interrupted by a pause is normal, and a bad file raises its own event.
      if ((error as Error).name !== 'NotAllowedError') return;
      this.#isUnlocked = false;
      throw error;
    }
  }
}
