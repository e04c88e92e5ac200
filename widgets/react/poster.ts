import { type CSSProperties, createElement, type ReactNode } from 'react';
import { PLAYER_SIZE } from '../../sdk/model/links/snippets.ts';
import { coverPath } from '../../sdk/model/stories/snippet-paths.ts';
import { storyPath } from '../../sdk/model/stories/story-paths.ts';

interface PosterProps {
  host: string;
  story: string;
  alt: string;
  /** Take the element's size, in place of the player's usual one. */
  fills: boolean;
  /** React preloads any picture that is not lazy. */
  lazy: boolean;
}

/** What makes a width apply to an element whose own styles have not arrived. */
export const PLAYER_BOX: CSSProperties = {
  display: 'inline-block',
  maxWidth: '100%',
  aspectRatio: '9 / 16',
};

const FILL: CSSProperties = { display: 'block', width: '100%', height: '100%', objectFit: 'cover' };

/** The snippet's linked cover. At the usual size it has no inline style for a policy to refuse. */
export function Poster({ host, story, alt, fills, lazy }: PosterProps): ReactNode {
  const cover = createElement('img', {
    src: host + coverPath(story),
    alt,
    ...PLAYER_SIZE,
    loading: lazy ? 'lazy' : undefined,
    style: fills ? FILL : undefined,
  });
  return createElement('a', { href: host + storyPath(story) }, cover);
}
