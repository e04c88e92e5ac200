import type { Span } from '../promotions/prize.ts';
import { sumOf } from '../reports/sum.ts';
import { hourOfDay } from '../time/zoned-time.ts';
import { numberBelow } from './draw-hash.ts';
import type { DrawnPrize } from './draw-settings.ts';

/** The parts of a period that lie within the daily hours. */
export function openSpans(period: Span, hours: Span, timeZone: string): Span[] {
  const spans: Span[] = [];
  for (let day = 0; hourOfDay(period.from, timeZone, day) < period.to; day++) {
    const from = Math.max(period.from, hourOfDay(period.from, timeZone, day, hours.from));
    const to = Math.min(period.to, hourOfDay(period.from, timeZone, day, hours.to));
    if (from < to) spans.push({ from, to });
  }
  return spans;
}

/** For each unit of an instant prize, the moment from which the next entry wins it. */
export function winningMoments(
  seed: string,
  { id, stock, hours, period }: DrawnPrize,
  timeZone: string,
): Promise<number[]> {
  const spans = period ? openSpans(period, hours, timeZone) : [];
  const length = sumOf(spans.map(({ from, to }) => to - from));
  return Promise.all(
    Array.from({ length: stock }, async (_, unit) =>
      momentAfter(spans, await numberBelow(length, seed, 'moment', id, unit)),
    ),
  );
}

/** Counts only the time within the spans. */
function momentAfter(spans: Span[], offset: number): number {
  let left = offset;
  for (const { from, to } of spans) {
    if (left < to - from) return from + left;
    left -= to - from;
  }
  throw new RangeError('The offset lies beyond the spans.');
}
