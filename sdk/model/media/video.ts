import { DAY_MS, MINUTE_MS } from '../time/durations.ts';
import type { Size } from './image-size.ts';
import { nextInSequence } from './sequence.ts';

export interface VideoMetadata extends Size {
  /** Seconds. */
  duration: number;
  /** Width over height. */
  aspect: number;
}

const VIDEO_THUMBNAIL_SECONDS = 5;

export function videoMetadata({ width, height }: Size, duration: number): VideoMetadata {
  return { width, height, duration, aspect: width / height };
}

/** Five seconds in, but no nearer than that to the end, and never before the start. */
export function videoThumbnailTime(duration: number): number {
  return Math.max(0, Math.min(VIDEO_THUMBNAIL_SECONDS, duration - VIDEO_THUMBNAIL_SECONDS));
}

/** The fields of `{base}_{kind}_{minutes since epoch}_{n}of{total}.mp4`. */
export interface VideoName {
  base: string;
  kind: string;
  minutes: number;
  /** Counted from 1. */
  part: number;
  /** `Infinity` where the name says `N`. */
  total: number;
}

const NAME_PATTERN = /^(.+)_([^_]+)_(\d{1,15})_(\d{1,15})of(\d{1,15}|N)\.mp4$/;

export function minutesSinceEpoch(time: number): number {
  return Math.floor(time / MINUTE_MS);
}

export function formatVideoName({ base, kind, minutes, part, total }: VideoName): string {
  return `${base}_${kind}_${minutes}_${part}of${Number.isFinite(total) ? total : 'N'}.mp4`;
}

/** The base may hold underscores and folders, so an address without its query is a name too. */
export function parseVideoName(fileName: string): VideoName | undefined {
  const [, base, kind, minutes, part, total] = NAME_PATTERN.exec(fileName) ?? [];
  if (base === undefined || kind === undefined) return undefined;

  const name: VideoName = {
    base,
    kind,
    minutes: Number(minutes),
    part: Number(part),
    total: total === 'N' ? Number.POSITIVE_INFINITY : Number(total),
  };
  return name.part > 0 && name.part <= name.total ? name : undefined;
}

// Only the server applies the rules of age, so that a viewer's wrong clock never stops a story.

const TRANSCODING_WINDOW_MS = 5 * MINUTE_MS;
const MAX_VIDEO_AGE_MS = 50 * 365 * DAY_MS;

export type VideoAge = 'invalid' | 'transcoding' | 'settled';

export function videoAge({ minutes }: VideoName, now: number): VideoAge {
  const age = now - minutes * MINUTE_MS;
  if (age <= 0 || age > MAX_VIDEO_AGE_MS) return 'invalid';
  return age < TRANSCODING_WINDOW_MS ? 'transcoding' : 'settled';
}

export function nextVideoPart(name: VideoName, now: number, loop = false): VideoName | undefined {
  if (videoAge(name, now) === 'invalid') return undefined;
  const part = nextInSequence(name.part, name.total, loop);
  return part === undefined ? undefined : { ...name, part };
}

/** Marks a young video's address, so that no cache keeps an early answer under the lasting one. */
export function videoAddress(url: string, now: number): string {
  const address = new URL(url);
  const name = parseVideoName(address.pathname);
  if (name && videoAge(name, now) === 'transcoding') address.searchParams.set('d', 'transcoding');
  return address.href;
}
