import type { Clip } from './clips.ts';
import { HAS_ENOUGH, type Screen, type ScreenListener } from './screen.ts';

/** A picture that behaves like a video: its time runs only while it is loaded and playing. */
export class PictureScreen implements Screen {
  readonly element = new Image();
  url?: string;
  #duration = 0;
  #loaded = false;
  #shouldPlay = false;
  #secondsShown = 0;
  #runningSince?: number;
  #timer?: ReturnType<typeof setTimeout>;

  constructor(private readonly report: ScreenListener) {
    this.element.alt = '';
    this.element.onload = () => {
      this.#loaded = true;
      this.#updateClock();
      report(this, 'changed');
    };
    this.element.onerror = () => {
      this.url = undefined;
      report(this, 'failed');
    };
  }

  readiness(): number {
    return this.#loaded ? HAS_ENOUGH : 0;
  }

  load(clip?: Clip): void {
    this.pause();
    this.#secondsShown = 0;
    this.#duration = clip?.duration ?? 0;
    this.element.alt = clip?.alt ?? '';
    if (clip?.url === this.url) return;

    this.url = clip?.url;
    this.#loaded = false;
    if (clip) this.element.src = clip.url;
    else this.element.removeAttribute('src');
  }

  async play(): Promise<void> {
    this.#shouldPlay = true;
    this.#updateClock();
  }

  pause(): void {
    this.#shouldPlay = false;
    this.#updateClock();
  }

  time(): number {
    const now = performance.now();
    return this.#secondsShown + (now - (this.#runningSince ?? now)) / 1000;
  }

  #updateClock(): void {
    this.#secondsShown = this.time();
    this.#runningSince = undefined;
    clearTimeout(this.#timer);
    if (!this.#shouldPlay || !this.#loaded) return;

    this.#runningSince = performance.now();
    const remainingMs = (this.#duration - this.#secondsShown) * 1000;
    this.#timer = setTimeout(() => this.report(this, 'ended'), remainingMs);
  }
}
