import type { FastifyInstance } from 'fastify';
import { StorylensError } from '../../sdk/model/errors/error.ts';
import { msg } from '../../sdk/model/messages/message.ts';
import type { StoryBundle } from '../../sdk/model/stories/bundle.ts';
import { coverPath, openingPath } from '../../sdk/model/stories/snippet-paths.ts';
import type { Backend } from '../adapters/backend.ts';
import { cachingOf } from './kept-reply.ts';
import { MEDIA_PREFIX } from './media-route.ts';
import type { ContextOf } from './request-context.ts';
import type { ReadStory } from './story-cache.ts';

/** The lasting addresses in a snippet, which follow its story through every edit. */
export function addSnippetRoutes(
  app: FastifyInstance,
  contextOf: ContextOf,
  readStory: ReadStory,
  media: Backend['media'],
): void {
  function addRoute(path: string, fileOf: (bundle: StoryBundle) => string | undefined): void {
    app.get<{ Params: { storyId: string } }>(path, async (request, reply) => {
      const story = await readStory(request.params.storyId, contextOf(request));
      const url = fileOf(story.bundle);
      reply.headers(cachingOf(story));
      if (!url) return reply.code(204).send();
      if (typeof media !== 'string') return reply.redirect(url);

      // A redirect would cost the first frame a round trip.
      const name = new URL(url).pathname.slice(MEDIA_PREFIX.length);
      return reply.sendFile(name, media, { cacheControl: false });
    });
  }

  addRoute(coverPath(':storyId'), ({ poster }) => {
    if (!poster)
      throw new StorylensError(
        'not-found',
        msg('error.story.noCover', 'This story has no cover yet.'),
      );
    return poster.coverUrl;
  });
  // A story may open with a picture. That is no error, which would show in a partner's console.
  addRoute(openingPath(':storyId'), ({ slides: [first] }) =>
    first?.kind === 'video' ? first.parts[0]?.url : undefined,
  );
}
