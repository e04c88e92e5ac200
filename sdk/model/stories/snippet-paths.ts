/** A lasting address for the cover, which follows the story when its poster changes. */
export function coverPath(storyId: string): string {
  return `/covers/${storyId}`;
}

/** The same for the first part of the video that it opens with. */
export function openingPath(storyId: string): string {
  return `/openings/${storyId}`;
}
