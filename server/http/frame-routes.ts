import type { FastifyInstance } from 'fastify';
import { framePath } from '../../sdk/model/frame-links.ts';
import { webOrigin } from '../../sdk/model/urls.ts';
import { INLINE_SOURCES } from '../embedding/frame-page.ts';
import { FRAME_KINDS, frameFor } from '../embedding/framed-widget.ts';
import type { ContextOf } from './request-context.ts';

/** A widget alone on a page, for sites that allow an `<iframe>` and no script. */
export function addFrameRoutes(app: FastifyInstance, contextOf: ContextOf): void {
  for (const kind of FRAME_KINDS) {
    app.get<{ Params: { '*': string } }>(framePath(kind, '*'), async (request, reply) => {
      const context = contextOf(request);
      const query = new URL(request.url, context.host).searchParams;
      const site = webOrigin(request.headers.referer ?? '');
      const frame = await frameFor({ kind, id: request.params['*'], query, site }, context);

      const sitePolicy = `${reply.raw.getHeader('content-security-policy')}`;
      reply.raw.removeHeader('x-frame-options');
      return reply
        .code(frame.status)
        .type('text/html; charset=utf-8')
        .header('cache-control', 'no-cache')
        .header('content-security-policy', framePolicy(sitePolicy, frame.ancestors))
        .header('cross-origin-resource-policy', 'cross-origin')
        .header('referrer-policy', 'same-origin')
        .send(frame.html);
    });
  }
}

/** The site's own policy, with the frame's inline parts allowed and other sites let around it. */
function framePolicy(sitePolicy: string, ancestors: string[]): string {
  const kept = sitePolicy.split(';').filter((rule) => !rule.startsWith('frame-ancestors'));
  return [
    ...kept,
    `script-src 'self' ${INLINE_SOURCES.script}`,
    `style-src 'self' ${INLINE_SOURCES.style}`,
    ...(ancestors.length > 0 ? [`frame-ancestors 'self' ${ancestors.join(' ')}`] : []),
  ].join(';');
}
