import { escapeHtml } from './html.ts';
import { type Story, storyTitle } from './story.ts';
import { coverPath, openingPath, storyPath } from './story-path.ts';

export const PLAYER_SIZE = { width: 324, height: 576 };

/** Hidden in this way it still has a place on the page, which lazy loading needs. */
const OPENING_ATTRIBUTES = 'hidden="until-found" loading="lazy" preload="metadata"';

/**
 * What a partner pastes. The linked picture has the player's size, so nothing moves when the
 * script arrives. That size fits a small phone, so it needs no inline style, which a strict
 * policy would refuse. The video only starts the download, and the player takes it over.
 */
export function embedSnippet(host: string, story: Pick<Story, 'id' | 'name'>): string {
  const { width, height } = PLAYER_SIZE;
  const title = escapeHtml(storyTitle(story));
  const cover = `<img src="${host}${coverPath(story.id)}" alt="${title}" width="${width}" height="${height}">`;
  const link = `<a href="${host}${storyPath(story.id)}">${cover}</a>`;
  const opening = `<video src="${host}${openingPath(story.id)}" ${OPENING_ATTRIBUTES}></video>`;
  return [
    `<script async src="${host}/embed.js"></script>`,
    `<storylens-player story="${story.id}" autoplay>${link}${opening}</storylens-player>`,
  ].join('\n');
}
