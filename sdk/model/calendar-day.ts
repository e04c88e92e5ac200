import { DAY_MS } from './durations.ts';

// A day is written `2026-12-25`, so that days sort as text.

/** Making a format is slow, and a roll-up asks for thousands of days in a row. */
const formats = new Map<string, Intl.DateTimeFormat>();

/** The date that clocks in a time zone show at a moment. */
export function dayAt(time: number, timeZone: string): string {
  const format = formats.get(timeZone) ?? new Intl.DateTimeFormat('en-US', { timeZone });
  formats.set(timeZone, format);
  const [month, day, year] = format.format(time).split('/');
  return `${year}-${month?.padStart(2, '0')}-${day?.padStart(2, '0')}`;
}

export function addDays(day: string, days: number): string {
  return new Date(Date.parse(day) + days * DAY_MS).toISOString().slice(0, 10);
}

/** Both ends count. */
export function countDays(first: string, last: string): number {
  return (Date.parse(last) - Date.parse(first)) / DAY_MS + 1;
}

export function daysBetween(first: string, last: string): string[] {
  return Array.from({ length: countDays(first, last) }, (_none, index) => addDays(first, index));
}
