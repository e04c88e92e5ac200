import { htmlAttributes } from './html.ts';
import type { Size } from './image-size.ts';
import { PRIZE_CARD_SIZE } from './promotion-paths.ts';
import { PLAYER_SIZE } from './story-links.ts';

/** What can be shown in an `<iframe>`, where a site builder strips scripts. */
export type FrameKind = 'story' | 'promotion';

const FRAME_SIZES: Record<FrameKind, Size> = {
  story: PLAYER_SIZE,
  promotion: PRIZE_CARD_SIZE,
};

export function framePath(kind: FrameKind, id: string): string {
  return `/frame/${kind}/${id}`;
}

export function frameSnippet(host: string, kind: FrameKind, id: string, title: string): string {
  const attributes = {
    src: host + framePath(kind, id) + (kind === 'story' ? '?autoplay' : ''),
    title,
    ...FRAME_SIZES[kind],
    allow: 'autoplay; camera; clipboard-write; web-share',
    loading: 'lazy',
    style: 'max-width: 100%; border: 0; border-radius: 16px',
  };
  return `<iframe ${htmlAttributes(Object.entries(attributes))}></iframe>`;
}
