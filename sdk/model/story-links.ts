import { escapeHtml } from './html.ts';
import { type Story, storyTitle } from './story.ts';

/** With the story code that led to it, where one did. */
export function storyPath(storyId: string, code?: string): string {
  return `/stories/story/${storyId}${code ? `?code=${code}` : ''}`;
}

/** A lasting address for the cover, which follows the story when its poster changes. */
export function coverPath(storyId: string): string {
  return `/covers/${storyId}`;
}

/**
 * What a partner pastes. The linked picture has the player's size, so nothing moves when the
 * script arrives. That size fits a small phone, so it needs no inline style, which a strict
 * policy would refuse.
 */
export function embedSnippet(host: string, story: Pick<Story, 'id' | 'name'>): string {
  const title = escapeHtml(storyTitle(story));
  const cover = `<img src="${host}${coverPath(story.id)}" alt="${title}" width="324" height="576">`;
  const link = `<a href="${host}${storyPath(story.id)}">${cover}</a>`;
  return [
    `<script async src="${host}/embed.js"></script>`,
    `<storylens-player story="${story.id}" autoplay>${link}</storylens-player>`,
  ].join('\n');
}
