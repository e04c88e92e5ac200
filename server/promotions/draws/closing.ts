import { setImmediate } from 'node:timers/promises';
import { parseScopedId } from '../../../sdk/model/documents/ids.ts';
import { type NoteBody, notesOf } from '../../../sdk/model/draws/draw-record.ts';
import {
  type ClosingStage,
  type Promotion,
  phaseOf,
} from '../../../sdk/model/promotions/promotion.ts';
import { MINUTE_MS, SECOND_MS } from '../../../sdk/model/time/durations.ts';
import { USERS } from '../../accounts/collections.ts';
import { emit } from '../../events/emit.ts';
import { enqueue, type JobType } from '../../jobs/job.ts';
import { RETRY } from '../../jobs/retry.ts';
import type { DocumentStore, DocumentWriter } from '../../ports/documents.ts';
import { partOf, promotionCollection } from '../collections.ts';
import { findEntry, hasEntries } from '../entries/entry-records.ts';
import { award } from '../gifts/award.ts';
import { findPromotion, readPromotion, readSecrets } from '../promotion-records.ts';
import { unitId } from '../units.ts';
import { encloseEntries } from './enclose-entries.ts';
import { prepareEndDraw, writeLog } from './entry-log.ts';
import { addNotes, readNotes } from './notes.ts';

/** The log's hash stands alone on the record for this long before the seed joins it. */
const REVEAL_DELAY_MS = 5 * SECOND_MS;

type Input = { promotionId: string; end?: number };

/** Each stage is written before the next begins, so a run that was cut off goes on from there. */
export const closingJob: JobType<Input> = {
  name: 'closePromotion',
  lane: 'quick',
  timeLimitMs: 30 * MINUTE_MS,
  // Entrants were promised a draw.
  retry: RETRY.forEver,
  ownerOf: ({ promotionId }) => parseScopedId(promotionId)?.prefix,
  // A new end gets a new job, because on Firebase only that starts at once.
  subjectOf: ({ promotionId, end }) => `${promotionId} ${end}`,

  async run({ promotionId }, { documents }) {
    const isAt = async (stage: ClosingStage): Promise<boolean> =>
      (await findPromotion(documents, promotionId))?.stage === stage;

    await stopEntries(documents, promotionId);
    if (await isAt('closed')) {
      await encloseEntries(documents, promotionId);
      const log = await writeLog(documents, promotionId);
      await advance(documents, promotionId, ['closed', 'sealed'], [{ kind: 'log', ...log }]);
    }
    if (await isAt('sealed')) {
      const notes = await readNotes(documents, promotionId);
      const results = await (await prepareEndDraw(documents, promotionId, notes)).drawAll();
      const draws = results.map((result): NoteBody => ({ kind: 'draw', ...result }));
      await advance(documents, promotionId, ['sealed', 'drawn'], draws);
    }
    if (await isAt('drawn')) {
      await awardWinners(documents, promotionId);
      await documents.transact(async (transaction) =>
        enqueue(transaction, revealJob, { promotionId }, { inMs: REVEAL_DELAY_MS }),
      );
    }
  },
};

export const revealJob: JobType<Input> = {
  name: 'revealSeed',
  lane: 'quick',
  timeLimitMs: MINUTE_MS,
  retry: RETRY.forEver,
  ownerOf: closingJob.ownerOf,
  async run({ promotionId }, { documents }) {
    if (!(await findPromotion(documents, promotionId))) return;
    const { seed } = await readSecrets(documents, promotionId);
    await advance(documents, promotionId, ['drawn', 'revealed'], [{ kind: 'seed', seed }]);
  },
};

/** Each end has one job, however often it is asked for. */
export function scheduleClosing(writer: DocumentWriter, { id, end }: Promotion): void {
  if (end === 0) return;
  enqueue(writer, closingJob, { promotionId: id, end }, end + 1);
}

/** For an entry to call. A clock that ran ahead may have spent the job while nobody had entered. */
export function reviveIfLapsed(writer: DocumentWriter, promotion: Promotion): void {
  if (!promotion.lapsed) return;
  writer.set(promotionCollection(promotion.id), { ...promotion, lapsed: undefined });
  scheduleClosing(writer, promotion);
}

/** Every entry reads the promotion, so after this write none that was under way can land. */
function stopEntries(documents: DocumentStore, promotionId: string): Promise<void> {
  return documents.transact(async (transaction) => {
    const promotion = await findPromotion(transaction, promotionId);
    if (!promotion || promotion.stage) return;
    const time = Date.now();
    // The end was moved, or the clock was.
    if (phaseOf(promotion, time) !== 'ended') return scheduleClosing(transaction, promotion);

    const outcome: Partial<Promotion> = (await hasEntries(transaction, promotionId))
      ? { stage: 'closed' }
      : { lapsed: true };
    transaction.set(promotionCollection(promotionId), { ...promotion, ...outcome, time });
  });
}

function advance(
  documents: DocumentStore,
  promotionId: string,
  [from, to]: [ClosingStage, ClosingStage],
  notes: NoteBody[],
): Promise<void> {
  return documents.transact(async (transaction) => {
    const promotion = await findPromotion(transaction, promotionId);
    if (promotion?.stage !== from) return;
    if (to === 'drawn' && notes.length > 0) {
      const ownerId = promotion.userId;
      const forBrand = (await transaction.get(USERS, ownerId))?.isBrand;
      emit(transaction, { type: 'promotion.drawn', ownerId, forBrand, promotionId });
    }
    const advanced = addNotes(transaction, { ...promotion, stage: to }, notes);
    transaction.set(promotionCollection(promotionId), advanced);
  });
}

async function awardWinners(documents: DocumentStore, promotionId: string): Promise<void> {
  for (const { prizeId, tickets } of notesOf(await readNotes(documents, promotionId), 'draw')) {
    for (const [number, ticket] of tickets.entries()) {
      await documents.transact(async (transaction) => {
        const promotion = await readPromotion(transaction, promotionId);
        const prize = await transaction.get(partOf(promotionId, 'prizes'), prizeId);
        const unit = await transaction.get(partOf(promotionId, 'units'), unitId(prizeId, number));
        const entry = await findEntry(transaction, ticket);
        if (!prize || !unit || !entry) throw new Error(`Ticket ${ticket} cannot be awarded.`);
        if (unit.free) award(transaction, { promotion, prize, unit, entry, host: promotion.host });
      });
      await setImmediate();
    }
  }
}
