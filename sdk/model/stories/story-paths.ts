/** With the story code that led to it, where one did. */
export function storyPath(storyId: string, code?: string): string {
  return `/stories/story/${storyId}${code ? `?code=${code}` : ''}`;
}
