import type { Prize } from '../../sdk/model/promotions/prize.ts';
import { letRequestsIn } from '../jobs/job.ts';
import { type Upgrade, upgradeOf } from '../jobs/upgrades.ts';
import type { Transaction } from '../ports/documents.ts';
import { ALL_PROMOTIONS } from './collections.ts';
import { findPromotion, readPrizes } from './promotion-records.ts';
import { readStoredUnits, writeUnits } from './units.ts';

/** Gives places to the units that an earlier release stored. Until then, a view counts them all. */
export const renewUnitsJob: Upgrade = upgradeOf(
  'renewUnits',
  { from: ALL_PROMOTIONS, orderBy: ['create', 'desc'] },
  async ({ id }, context) => {
    for (const prize of await readPrizes(context.documents, id)) {
      await context.documents.transact((transaction) => renewUnits(transaction, id, prize));
      await letRequestsIn(context);
    }
  },
);

async function renewUnits(
  transaction: Transaction,
  promotionId: string,
  prize: Prize,
): Promise<void> {
  if (!(await findPromotion(transaction, promotionId))) return;
  const stored = await readStoredUnits(transaction, promotionId, prize.id);
  if (stored.some(({ place }) => place)) return;

  const units = stored.map((unit) =>
    unit.free && unit.moment === 0 ? { ...unit, moment: unit.number } : unit,
  );
  writeUnits(transaction, promotionId, stored, units);
}
