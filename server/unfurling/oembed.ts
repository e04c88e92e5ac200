import { z } from 'zod';
import { StorylensError } from '../../sdk/model/error.ts';
import { webOrigin } from '../../sdk/model/urls.ts';
import { parseInput } from '../operations/parse-input.ts';
import type { RequestContext } from '../operations/request-context.ts';
import { previewOf } from './link-preview.ts';

/** Consumers send 0 or nothing for no limit. */
const limit = z.coerce.number().positive().catch(Number.POSITIVE_INFINITY);

const request = z.object({
  url: z.string().trim(),
  format: z.string().default('json'),
  maxwidth: limit,
  maxheight: limit,
});

/** The answer to an oEmbed request. The address in it is only read, never fetched. */
export async function answerOembed(query: unknown, context: RequestContext): Promise<object> {
  const { url, format, maxwidth, maxheight } = parseInput(request, query);
  if (format !== 'json') throw new StorylensError('unimplemented', 'format: Only json is offered.');

  const preview =
    webOrigin(url) === context.host ? await previewOf(new URL(url).pathname, context) : undefined;
  if (!preview) throw new StorylensError('not-found', 'There is nothing to embed at that address.');

  const { title, picture, widget } = preview;
  const fits =
    picture?.width && picture.height && picture.width <= maxwidth && picture.height <= maxheight;
  const link = {
    version: '1.0',
    type: 'link',
    provider_name: 'Storylens',
    provider_url: context.host,
    title,
    ...(fits && {
      thumbnail_url: picture.url,
      thumbnail_width: picture.width,
      thumbnail_height: picture.height,
    }),
  };
  if (!widget) return link;

  // A widget shrinks to the box that it is given.
  const scale = Math.min(1, maxwidth / widget.width, maxheight / widget.height);
  const size = {
    width: Math.floor(widget.width * scale),
    height: Math.floor(widget.height * scale),
  };
  return { ...link, ...size, type: 'rich', html: widget.html };
}
