import { type Clip, isFileOf } from './clips.ts';
import { PictureScreen } from './picture-screen.ts';
import type { Stage } from './playback.ts';
import { CAN_MOVE, HAS_ENOUGH, HAS_FRAME, type Screen, type ScreenEvent } from './screen.ts';
import { VideoScreen } from './video-screen.ts';

export type StageEvent = Exclude<ScreenEvent, 'changed' | 'ending'> | 'starved' | 'fed';

/** From `ending` until the last frame has had its time. */
const SWAP_MS = 50;

/** Only some browsers say. The others find out by running dry. */
function hasSlowConnection(): boolean {
  const { connection } = navigator as {
    connection?: { saveData?: boolean; effectiveType?: string };
  };
  return Boolean(connection?.saveData) || /[23]g/.test(connection?.effectiveType ?? '');
}

/**
 * Two screens of each kind take turns: one shows while the other loads what comes next, and the
 * old frame stays until the new one is there. The elements are reused, because iOS grants sound
 * to each element separately. Only one is ever audible, because iOS pauses the other of two.
 */
export class DoubleStage implements Stage {
  readonly element = document.createElement('div');
  onEvent?: (event: StageEvent) => void;

  readonly #report = (screen: Screen, event: ScreenEvent): void => {
    if (screen !== this.#active) return;
    if (event === 'changed') this.#refresh();
    else if (event === 'ending') this.#startStandby();
    else this.onEvent?.(event);
  };
  readonly #screens = {
    video: [new VideoScreen(this.#report), new VideoScreen(this.#report)],
    picture: [new PictureScreen(this.#report), new PictureScreen(this.#report)],
  };
  readonly #all: Screen[] = Object.values(this.#screens).flat();
  #active?: Screen;
  #shown?: Screen;
  #upcoming?: Clip;
  /** Holds the upcoming clip, out of sight. */
  #standby?: Screen;
  #standbyStarted = false;
  #hasPlayed = false;
  #prefersLight = hasSlowConnection();

  /** Takes a video that is loading `url` already. On a slow line it gives way to the light copy. */
  adopt(video: HTMLVideoElement, url: string | undefined): void {
    this.#screens.video[0]?.adopt(video, this.#prefersLight ? '' : url);
    this.element.append(video);
  }

  cue(clip: Clip, upcoming: Clip | undefined): void {
    const isHandover = this.#standbyStarted && isFileOf(clip, this.#standby?.url);
    if (isHandover && this.#active instanceof VideoScreen) this.#active.runOut();
    else this.pause();

    this.#active = isHandover ? this.#standby : this.#prepare(clip);
    this.#standby = undefined;
    this.#standbyStarted = false;
    this.#upcoming = upcoming;
    this.#refresh();
  }

  async play(): Promise<void> {
    this.#hasPlayed = true;
    for (const screen of this.#screens.video) {
      if (screen !== this.#active) screen.unlock();
    }
    await this.#active?.play();
    this.#prepareUpcoming();
  }

  pause(): void {
    this.#standbyStarted = false;
    for (const screen of this.#all) screen.pause();
  }

  setMuted(muted: boolean): void {
    for (const screen of this.#screens.video) screen.setMuted(muted);
  }

  time(): number {
    return this.#active?.time() ?? 0;
  }

  clear(): void {
    this.#hasPlayed = false;
    this.#active = undefined;
    this.#standby = undefined;
    this.#show(undefined);
    for (const screen of this.#all) screen.load();
  }

  /** Loads a clip out of sight, on the screen that has it already if one does. */
  #prepare(clip: Clip): Screen | undefined {
    const hidden = (this.#screens[clip.kind] as Screen[]).filter(
      (screen) => screen !== this.#shown,
    );
    const holder = hidden.find(({ url }) => isFileOf(clip, url));
    const screen = holder ?? hidden[0];
    const url = holder?.url ?? ((this.#prefersLight && clip.lightUrl) || clip.url);
    if (screen && !screen.element.parentNode) this.element.append(screen.element);
    screen?.load({ ...clip, url });
    return screen;
  }

  /** Early, or the next part would open with a stutter. It is silent until its turn. */
  #startStandby(): void {
    this.#standbyStarted = true;
    this.#standby?.play(true).catch(() => undefined);
    setTimeout(() => this.#endIfStandbyMoves(), SWAP_MS);
  }

  /**
   * A video's `ended` comes some frames after its picture has stopped, and in WebKit perhaps never
   * once it is out of sight. So a clip has ended as soon as the next one moves.
   */
  #endIfStandbyMoves(): void {
    const next = this.#standby;
    if (this.#standbyStarted && next instanceof VideoScreen && next.time()) this.onEvent?.('ended');
  }

  #refresh(): void {
    const readiness = this.#active?.readiness() ?? 0;
    if (readiness >= HAS_FRAME) this.#show(this.#active);
    // It ran dry in the middle of a clip.
    if (readiness < CAN_MOVE && this.time() > 0) this.#prefersLight = true;

    this.#prepareUpcoming();
    this.onEvent?.(readiness < CAN_MOVE ? 'starved' : 'fed');
  }

  /** Not sooner, or it would take bandwidth from this clip, or be fetched for a story that never plays. */
  #prepareUpcoming(): void {
    if (!this.#upcoming || !this.#hasPlayed || this.#active?.readiness() !== HAS_ENOUGH) return;
    this.#standby = this.#prepare(this.#upcoming);
    this.#upcoming = undefined;
  }

  #show(shown: Screen | undefined): void {
    this.#shown = shown;
    for (const screen of this.#all) screen.element.classList.toggle('shown', screen === shown);
  }
}
