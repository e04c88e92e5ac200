import { ACCESS } from '../../sdk/model/accounts/audience.ts';
import { SCENES } from '../../sdk/model/documents/collections.ts';
import { msg } from '../../sdk/model/messages/message.ts';
import { HOUR_MS, MINUTE_MS } from '../../sdk/model/time/durations.ts';
import type { Belongings } from '../accounts/belongings.ts';
import { readClaims } from '../accounts/users.ts';
import { enqueue, type JobType } from '../jobs/job.ts';
import { indexJob } from '../lens/index-job.ts';
import { ownerOperation } from '../operations/operation.ts';
import type { DocumentStore, Index, Transaction } from '../ports/documents.ts';
import { readAll } from '../ports/drain.ts';
import type { RateLimit } from '../ports/rate-limiter.ts';
import { scenesOwnedBy } from '../stories/story-records.ts';
import { MANIFESTS } from './manifest-records.ts';

export const DIRECTORY_INDEXES: Index[] = [
  { collection: 'scenes', equal: ['userId'], orderBy: ['time', 'desc'] },
  { collection: 'scenes', equal: ['listedIn', 'disabled'], orderBy: ['time', 'desc'] },
];

const REBUILDS: RateLimit = {
  name: 'manifest rebuilds',
  allowance: 60,
  windowMs: HOUR_MS,
  refusal: msg(
    'error.limit.pageRebuilds',
    'Your page has been rebuilt often enough for now. Please try again later.',
  ),
};

export const manifestJob: JobType<{ userId: string }> = {
  name: 'rebuildManifest',
  lane: 'quick',
  timeLimitMs: MINUTE_MS,
  ownerOf: ({ userId }) => userId,
  subjectOf: ({ userId }) => userId,
  async run({ userId: ownerId }, { documents }) {
    await rebuild(documents, ownerId);
  },
};

/** For whatever changes which stories an owner has on the air, or whether they are a creator. */
export function rebuildManifestSoon(transaction: Transaction, ownerId: string): void {
  enqueue(transaction, manifestJob, { userId: ownerId });
}

export const updateManifest = ownerOperation(
  'updateManifest',
  ACCESS.account,
  'editStories',
  async (_input, { documents, limiter, actor }) => {
    await limiter.spend(REBUILDS, actor.ownerId);
    return { storyIds: await rebuild(documents, actor.ownerId) };
  },
);

function rebuild(documents: DocumentStore, ownerId: string): Promise<string[]> {
  return documents.transact(async (transaction) => {
    const isCreator = (await readClaims(transaction, ownerId)).creator === 'approved';
    const scenes = await readAll(transaction, scenesOwnedBy(ownerId));
    const before = await transaction.get(MANIFESTS, ownerId);

    if (isCreator || before) enqueue(transaction, indexJob, { userId: ownerId });
    for (const scene of scenes) {
      const listedIn = isCreator ? scene.categoryId : undefined;
      if (listedIn !== scene.listedIn) transaction.set(SCENES, { ...scene, listedIn });
    }
    if (!isCreator) {
      transaction.delete(MANIFESTS, ownerId);
      return [];
    }

    const storyIds = scenes.filter(({ disabled }) => !disabled).map(({ id }) => id);
    transaction.set(MANIFESTS, { id: ownerId, time: Date.now(), storyIds, index: before?.index });
    return storyIds;
  });
}

export const manifestBelongings: Belongings = {
  name: 'world',
  of: 'owner',
  holds: async (ownerId, reader) => Boolean(await reader.get(MANIFESTS, ownerId)),
  permission: 'stories',
  handOver: (_guestId, ownerId, { documents }) =>
    documents.transact(async (transaction) => rebuildManifestSoon(transaction, ownerId)),
  handOverPart: ({ fromId, toId }, { documents }) =>
    documents.transact(async (transaction) => {
      for (const ownerId of [fromId, toId]) rebuildManifestSoon(transaction, ownerId);
    }),
  erase: (ownerId, { documents }) =>
    documents.transact(async (transaction) => {
      transaction.delete(MANIFESTS, ownerId);
      enqueue(transaction, indexJob, { userId: ownerId });
    }),
};
