import type { FastifyInstance } from 'fastify';
import { LIVE_QUERIES } from '../../sdk/model/live-queries.ts';
import { isProcessing } from '../../sdk/model/story.ts';
import type { DocumentStore } from '../ports/documents.ts';
import { SAMPLE_OWNER } from './sample-catalogue.ts';

const MOST_SAMPLE_STORIES = 200;

export function addDevRoutes(app: FastifyInstance, storyId: string, ready: Promise<void>): void {
  app.get('/dev/demo', async (_request, reply) => {
    await ready;
    reply.header('cache-control', 'no-store');
    return { storyId, ownerId: SAMPLE_OWNER.id, ownerEmail: SAMPLE_OWNER.email };
  });
}

/** Resolves once a sample story has no file left to process. */
export function whenProcessed(documents: DocumentStore, storyId: string): Promise<void> {
  const samples = LIVE_QUERIES.myStories(SAMPLE_OWNER.id, { limit: MOST_SAMPLE_STORIES });
  return new Promise((resolve) => {
    const stop = documents.watch(samples, (stories) => {
      if (stories.some((story) => story.id === storyId && isProcessing(story))) return;
      stop();
      resolve();
    });
  });
}
