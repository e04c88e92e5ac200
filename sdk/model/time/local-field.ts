import { MINUTE_MS } from './durations.ts';

/** A time as a `datetime-local` field holds it: `2026-12-25T09:30`, on the device's clock. */
export function toLocalField(time: number): string {
  const offset = new Date(time).getTimezoneOffset() * MINUTE_MS;
  return new Date(time - offset).toISOString().slice(0, 16);
}

/** 0 for a field that is not filled in. */
export function fromLocalField(value: string): number {
  return new Date(value).getTime() || 0;
}
