import { escapeHtml } from './html.ts';
import { type Story, storyTitle } from './story.ts';
import { storyPath } from './story-path.ts';

/** A lasting address for the cover, which follows the story when its poster changes. */
export function coverPath(storyId: string): string {
  return `/covers/${storyId}`;
}

export const PLAYER_SIZE = { width: 324, height: 576 };

/**
 * What a partner pastes. The linked picture has the player's size, so nothing moves when the
 * script arrives. That size fits a small phone, so it needs no inline style, which a strict
 * policy would refuse.
 */
export function embedSnippet(host: string, story: Pick<Story, 'id' | 'name'>): string {
  const { width, height } = PLAYER_SIZE;
  const title = escapeHtml(storyTitle(story));
  const cover = `<img src="${host}${coverPath(story.id)}" alt="${title}" width="${width}" height="${height}">`;
  const link = `<a href="${host}${storyPath(story.id)}">${cover}</a>`;
  return [
    `<script async src="${host}/embed.js"></script>`,
    `<storylens-player story="${story.id}" autoplay>${link}</storylens-player>`,
  ].join('\n');
}
