import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import staticFiles from '@fastify/static';
import Fastify, { type FastifyInstance, type FastifyReply } from 'fastify';
import { packageFile } from '../package-files.ts';
import type { Services } from '../ports/services.ts';
import { SAMPLE_OWNER, sampleStoryId } from './sample-catalogue.ts';
import { SAMPLE_PLAYLIST_ID } from './sample-playlist.ts';
import { SAMPLE_PROMOTION_ID } from './sample-promotion.ts';
import { PARTNER_WEBHOOK_PATH } from './sample-webhook.ts';
import { ShopLogin } from './shop-login.ts';

const FRONT_PAGE = 'shop';

/** Serves `examples/` as somebody else's site would, with its `{{placeholders}}` filled. */
export async function createPartnerSite(
  host: string,
  services: Services,
): Promise<FastifyInstance> {
  const app = Fastify();
  await app.register(staticFiles, { root: packageFile('examples'), index: false });
  const login = new ShopLogin(services, host);
  login.addRoutes(app);

  async function sendExample(name: string, reply: FastifyReply): Promise<unknown> {
    const template = await readFile(packageFile('examples', name, 'index.html'), 'utf8').catch(
      () => undefined,
    );
    // An app with a package of its own has to be built first.
    const isApp = existsSync(packageFile('examples', name, 'package.json'));
    if (template === undefined || isApp) return reply.callNotFound();

    const customer = await login.current(reply.request);
    // Or the Back button could show it to the next person. A guest's page gets its token on login.
    if (template.includes('{{customerToken}}')) reply.header('cache-control', 'no-store');

    const page = template
      .replaceAll('{{customerName}}', customer.name)
      .replaceAll('{{customerToken}}', customer.token)
      .replaceAll('{{host}}', host)
      .replaceAll('{{owner}}', SAMPLE_OWNER.id)
      .replaceAll('{{playlist}}', SAMPLE_PLAYLIST_ID)
      .replaceAll('{{promotion}}', SAMPLE_PROMOTION_ID)
      .replace(/\{\{story:([\w-]+)\}\}/g, (_placeholder, slug: string) => sampleStoryId(slug));
    return reply.type('text/html; charset=utf-8').send(page);
  }

  app.post(PARTNER_WEBHOOK_PATH, (_request, reply) => reply.code(204).send());
  app.get('/', (_request, reply) => sendExample(FRONT_PAGE, reply));
  for (const ending of ['', '/', '/index.html']) {
    app.get<{ Params: { name: string } }>(`/:name(^[a-z-]+$)${ending}`, (request, reply) =>
      sendExample(request.params.name, reply),
    );
  }
  await app.ready();
  return app;
}
