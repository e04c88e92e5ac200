import { type FailedCopy, sizeOf } from '../../../sdk/model/brands/move.ts';
import { StorylensError } from '../../../sdk/model/errors/error.ts';
import { MINUTE_MS } from '../../../sdk/model/time/durations.ts';
import { ALL_BELONGINGS } from '../../accounts/all-belongings.ts';
import { USERS } from '../../accounts/collections.ts';
import { emit } from '../../events/emit.ts';
import { AT_ONCE, type JobType } from '../../jobs/job.ts';
import { RETRY } from '../../jobs/retry.ts';
import type { DocumentStore } from '../../ports/documents.ts';
import type { Services } from '../../ports/services.ts';
import { copyToBrand } from '../../promotions/copy-promotion.ts';
import { findPromotion } from '../../promotions/promotion-records.ts';
import { MOVES, type MoveRecord } from './move-records.ts';

const THINGS_IN_A_STEP = 10;

interface Step {
  count: number;
  failedCopies?: FailedCopy[];
}

/** The record says how far a move has come, and a step may be taken twice. */
export const moveJob: JobType<{ userId: string }> = {
  name: 'moveToBrand',
  lane: 'quick',
  timeLimitMs: 30 * MINUTE_MS,
  // Until a step is whole, a story and its files have different owners.
  retry: RETRY.forEver,
  ownerOf: ({ userId }) => userId,
  subjectOf: ({ userId }) => userId,
  run: async ({ userId }, services) =>
    (await advanceMove(userId, services)) ? { againAt: AT_ONCE } : undefined,
};

/** Before an account is erased, so that what it promised to a brand gets there whole. */
export async function finishMove(userId: string, services: Services): Promise<void> {
  let hasMore = true;
  while (hasMore) hasMore = await advanceMove(userId, services);
}

/** Takes one step, and says whether there may be another. */
export async function advanceMove(userId: string, services: Services): Promise<boolean> {
  const { documents } = services;
  const move = await documents.get(MOVES, userId);
  if (move?.state !== 'running') return false;

  const hasBrand = await documents.get(USERS, move.brandId);
  return recordStep(documents, move, hasBrand ? await takeStep(move, services) : { count: 0 });
}

/** Stories go first, then playlists, then promotions. */
async function takeStep(move: MoveRecord, services: Services): Promise<Step> {
  const { id: fromId, brandId: toId, storyIds, playlistIds, promotionIds, done } = move;
  const moving = [...storyIds, ...playlistIds];
  const promotionId = promotionIds[done - moving.length];
  if (promotionId) return copyPromotion(promotionId, move, services);

  const ids = moving.slice(done, done + THINGS_IN_A_STEP);
  const part = {
    fromId,
    toId,
    storyIds: storyIds.filter((id) => ids.includes(id)),
    playlistIds: playlistIds.filter((id) => ids.includes(id)),
  };
  for (const belongings of ALL_BELONGINGS) await belongings.handOverPart?.(part, services);
  return { count: ids.length };
}

async function copyPromotion(
  promotionId: string,
  { brandId, host }: MoveRecord,
  { documents }: Services,
): Promise<Step> {
  const original = await findPromotion(documents, promotionId);
  try {
    if (original) await copyToBrand(documents, original, brandId, host);
    return { count: 1 };
  } catch (error) {
    // Such as a brand that has filled up meanwhile, which trying again would not mend.
    const isRefusal =
      error instanceof StorylensError &&
      (error.code === 'resource-exhausted' || error.code === 'invalid-argument');
    if (!isRefusal || !original) throw error;
    return { count: 1, failedCopies: [{ name: original.name, reason: error.reason }] };
  }
}

/** A suspension counts only between steps, so that no story is left half moved. */
function recordStep(documents: DocumentStore, before: MoveRecord, step: Step): Promise<boolean> {
  return documents.transact(async (transaction) => {
    const move = await transaction.get(MOVES, before.id);
    // Another run has recorded this step.
    if (move?.moveId !== before.moveId || move.done !== before.done) return true;
    const account = await transaction.get(USERS, move.id);
    const brand = await transaction.get(USERS, move.brandId);

    const done = move.done + step.count;
    const failedCopies = [...move.failedCopies, ...(step.failedCopies ?? [])];
    const mayGoOn = brand && !brand.suspended && !account?.suspended;
    const unfinished = mayGoOn ? 'running' : 'stopped';
    const state = done === sizeOf(move) ? 'finished' : unfinished;
    transaction.set(MOVES, { ...move, done, failedCopies, state });

    if (brand && state !== 'running') {
      const cause = { ownerId: brand.id, personId: move.id, forBrand: true } as const;
      emit(transaction, { type: 'stories.moved', ...cause, count: done - failedCopies.length });
    }
    return state === 'running';
  });
}
