/** Parts are cut without encoding again, so every cut falls on one of these key frames. */
export const KEY_FRAME_SECONDS = 2;

/** Short, so that its index is small and the first frame comes soon. */
const FIRST_PART_SECONDS = 4;
const PART_SECONDS = 12;
const SHORTEST_LAST_PART_SECONDS = 2;

/** The seconds at which a video is cut into parts. */
export function cutTimes(duration: number): number[] {
  const cuts: number[] = [];
  const latest = duration - SHORTEST_LAST_PART_SECONDS;
  for (let time = FIRST_PART_SECONDS; time <= latest; time += PART_SECONDS) cuts.push(time);
  return cuts;
}
