import { allowsOrigin } from '../../sdk/model/embed-origins.ts';
import type { FrameKind } from '../../sdk/model/frame-links.ts';
import { escapeHtml, htmlAttributes } from '../../sdk/model/html.ts';
import { normaliseScopedId } from '../../sdk/model/ids.ts';
import type { RequestContext } from '../operations/request-context.ts';
import type { DocumentReader } from '../ports/documents.ts';
import { findPromotion } from '../promotions/promotion-records.ts';
import { findScene } from '../stories/story-records.ts';
import { framePage } from './frame-page.ts';
import { embedOriginsOf, refusalOf } from './origin-limit.ts';

interface Widget {
  tag: string;
  /** The attributes that the frame's address may set. */
  options: string[];
  find(reader: DocumentReader, id: string): Promise<{ userId: string; name: string } | undefined>;
}

const SHARED_OPTIONS = ['theme', 'tracking', 'dir'];

const WIDGETS: Record<FrameKind, Widget> = {
  story: {
    tag: 'storylens-player',
    options: [...SHARED_OPTIONS, 'autoplay', 'loop', 'mode', 'code'],
    find: findScene,
  },
  promotion: { tag: 'storylens-prize-card', options: SHARED_OPTIONS, find: findPromotion },
};

export const FRAME_KINDS = Object.keys(WIDGETS) as FrameKind[];

interface FrameRequest {
  kind: FrameKind;
  id: string;
  query: URLSearchParams;
  /** The origin of the page around the frame, if the browser told it. */
  site?: string;
}

export interface Frame {
  status: 200 | 403 | 404;
  html: string;
  /** The only sites that may hold it. With none, all may. */
  ancestors: string[];
}

export async function frameFor(
  { kind, id: typedId, query, site }: FrameRequest,
  { documents, host }: RequestContext,
): Promise<Frame> {
  const { tag, options, find } = WIDGETS[kind];
  const id = normaliseScopedId(typedId);
  const shown = id ? await find(documents, id) : undefined;
  const ancestors = shown ? await embedOriginsOf(documents, shown.userId) : [];

  // The policy alone would stop it too, but leave the site with an empty box and no reason.
  if (site && site !== host && !allowsOrigin(ancestors, site)) {
    const html = framePage('Not allowed', `<p>${escapeHtml(refusalOf(site))}</p>`);
    return { status: 403, html, ancestors: [] };
  }

  const chosen = [...query].filter(([name]) => options.includes(name));
  const attributes = htmlAttributes([[kind, id ?? typedId], ...chosen]);
  const html = framePage(shown?.name || 'Storylens', `<${tag} ${attributes}></${tag}>`);
  return { status: shown ? 200 : 404, html, ancestors };
}
