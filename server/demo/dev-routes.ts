import type { FastifyInstance } from 'fastify';
import { MOST_STORIES } from '../../sdk/model/stories/quotas.ts';
import { isProcessing } from '../../sdk/model/stories/story.ts';
import type { DocumentStore } from '../ports/documents.ts';
import { storiesOwnedBy } from '../stories/story-records.ts';
import { SAMPLE_BRAND_ID, SAMPLE_OWNER } from './sample-catalogue.ts';
import { SAMPLE_MEMBERS } from './sample-people.ts';
import { SAMPLE_PLAYLIST_ID } from './sample-playlist.ts';
import { SAMPLE_PROMOTION_ID } from './sample-promotion.ts';

export function addDevRoutes(app: FastifyInstance, storyId: string, ready: Promise<void>): void {
  app.get('/dev/demo', async (_request, reply) => {
    await ready;
    reply.header('cache-control', 'no-store');
    return {
      storyId,
      promotionId: SAMPLE_PROMOTION_ID,
      playlistId: SAMPLE_PLAYLIST_ID,
      ownerId: SAMPLE_OWNER.id,
      ownerEmail: SAMPLE_OWNER.email,
      brandId: SAMPLE_BRAND_ID,
      colleagueEmail: SAMPLE_MEMBERS.admin.email,
    };
  });
}

/** Resolves once a sample story has no file left to process. */
export function whenProcessed(documents: DocumentStore, storyId: string): Promise<void> {
  const samples = { ...storiesOwnedBy(SAMPLE_OWNER.id), limit: MOST_STORIES };
  return new Promise((resolve) => {
    const stop = documents.watch(samples, (stories) => {
      if (stories.some((story) => story.id === storyId && isProcessing(story))) return;
      stop();
      resolve();
    });
  });
}
