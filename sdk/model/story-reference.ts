import { normaliseScopedId } from './ids.ts';

const STORY_IN_PATH = /\/(?:stories\/story|scenes)\/([^?#\s]+)/i;

/** The story that a link leads to, if it is a story's link. */
export function storyIdInLink(link: string): string | undefined {
  return normaliseScopedId(STORY_IN_PATH.exec(link)?.[1] ?? '');
}
