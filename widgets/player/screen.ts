import type { Clip } from './clips.ts';

/** One element that shows one clip at a time. */
export interface Screen {
  readonly element: HTMLElement;
  /** What it has loaded, or is loading. */
  readonly url?: string;
  /** As for media elements: it has a frame from 2, can move from 3, and needs no more from 4. */
  readiness(): number;
  /** Loads a clip, or rewinds it. With none, lets go of its file. */
  load(clip?: Clip): void;
  /** Rejects if the browser will not allow it. */
  play(silently?: boolean): Promise<void>;
  pause(): void;
  time(): number;
}

/**
 * `ending` comes just before `ended`. `paused` and `resumed` come from outside the player: a
 * phone call, or a media key.
 */
export type ScreenEvent = 'changed' | 'ending' | 'ended' | 'failed' | 'paused' | 'resumed';

export type ScreenListener = (screen: Screen, event: ScreenEvent) => void;

export const HAS_FRAME = 2;
export const CAN_MOVE = 3;
export const HAS_ENOUGH = 4;
