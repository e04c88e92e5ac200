import { hasCode } from '../../sdk/model/error.ts';
import type { Size } from '../../sdk/model/image-size.ts';
import { PRIZE_CARD_SIZE, prizeCardSnippet } from '../../sdk/model/promotion-paths.ts';
import { embedSnippet, PLAYER_SIZE } from '../../sdk/model/story-links.ts';
import { callOperation } from '../operations/call-operation.ts';
import type { RequestContext } from '../operations/request-context.ts';

/** What another site or app shows for one of our links. */
export interface LinkPreview {
  title: string;
  description: string;
  picture?: Partial<Size> & { url: string };
  /** What embeds the thing itself. */
  widget?: Size & { html: string };
}

type Previewer = (id: string, context: RequestContext) => Promise<LinkPreview>;

async function previewStory(storyId: string, context: RequestContext): Promise<LinkPreview> {
  const story = await callOperation('getStory', { storyId }, context);
  return {
    title: story.name,
    description: story.description || 'Watch the story.',
    picture: story.poster,
    widget: { ...PLAYER_SIZE, html: embedSnippet(context.host, story) },
  };
}

async function previewCode(code: string, context: RequestContext): Promise<LinkPreview> {
  return previewStory((await callOperation('findStoryCode', { code }, context)).storyId, context);
}

async function previewWorld(worldId: string, context: RequestContext): Promise<LinkPreview> {
  const { name, kind, items, photoUrl } = await callOperation(
    'getWorld',
    { worldId, limit: 3 },
    context,
  );
  const url = items[0]?.thumbUrl ?? photoUrl;
  return {
    title: name,
    description: `Stories ${kind === 'creator' ? 'by' : 'in'} ${name}.`,
    picture: url ? { url } : undefined,
  };
}

async function previewPromotion(
  promotionId: string,
  context: RequestContext,
): Promise<LinkPreview> {
  const offer = await callOperation('getPromotion', { promotionId }, context);
  return {
    title: offer.name,
    description: offer.description || 'Enter for a chance to win.',
    picture: offer.pictureUrl ? { url: offer.pictureUrl } : undefined,
    widget: { ...PRIZE_CARD_SIZE, html: prizeCardSnippet(context.host, offer) },
  };
}

const PREVIEWERS: Record<string, Previewer> = {
  '/stories/story/': previewStory,
  '/scenes/': previewStory,
  '/c/': previewCode,
  '/stories/world/': previewWorld,
  '/promotions/item/': previewPromotion,
};

/** It asks as nobody, so it shows only what anybody with the link could open. */
export async function previewOf(
  path: string,
  context: RequestContext,
): Promise<LinkPreview | undefined> {
  const [prefix, preview] = Object.entries(PREVIEWERS).find(([start]) =>
    path.startsWith(start),
  ) ?? [''];
  try {
    return await preview?.(path.slice(prefix.length).replace(/\/$/, ''), {
      ...context,
      token: undefined,
    });
  } catch (error) {
    if (hasCode(error, 'not-found') || hasCode(error, 'invalid-argument')) return undefined;
    throw error;
  }
}
