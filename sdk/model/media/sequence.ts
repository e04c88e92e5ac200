/** The place after `place`, counted from 1. The last leads back to the first only in a loop. */
export function nextInSequence(place: number, total: number, loop: boolean): number | undefined {
  if (place < total) return place + 1;
  return loop ? 1 : undefined;
}
