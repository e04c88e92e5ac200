import { ACCESS } from '../../../sdk/model/accounts/audience.ts';
import { NEEDS_PERSON } from '../../../sdk/model/api-keys/needs-person.ts';
import { type MoveChoice, sizeOf } from '../../../sdk/model/brands/move.ts';
import { generateId } from '../../../sdk/model/documents/ids.ts';
import { invalidField, StorylensError } from '../../../sdk/model/errors/error.ts';
import { msg } from '../../../sdk/model/messages/message.ts';
import type { AdmittedActor } from '../../accounts/actor.ts';
import { readUser } from '../../accounts/users.ts';
import { enqueue } from '../../jobs/job.ts';
import { type Operation, operation, ownerOperation } from '../../operations/operation.ts';
import { COPIES } from '../../promotions/copy-promotion.ts';
import { BRAND_NEEDED } from '../brand-records.ts';
import { checkChoice } from './check-choice.ts';
import { moveJob } from './move-job.ts';
import { MOVES, type MoveRecord, presentMove } from './move-records.ts';

const startMove = ownerOperation(
  'moveToBrand',
  ACCESS.account,
  'editStories',
  async (wanted, { documents, limiter, actor, host }) => {
    const userId = moverOf(actor);
    if (sizeOf(wanted) === 0) {
      throw invalidField('storyIds', msg('error.move.nothing', 'Choose something to move.'));
    }
    const copies = wanted.promotionIds.length;
    if (copies > 0) await limiter.spend(COPIES, actor.ownerId, copies);

    const move = await documents.transact(async (transaction) => {
      // An account that is being deleted has had its last move finished already.
      await readUser(transaction, userId);
      const earlier = await transaction.get(MOVES, userId);
      if (earlier?.state === 'running') return sameAs(earlier, wanted, actor);

      const move: MoveRecord = {
        ...(await checkChoice(transaction, wanted, userId, actor)),
        id: userId,
        moveId: generateId(),
        brandId: actor.ownerId,
        host,
        state: 'running',
        done: 0,
        failedCopies: [],
      };
      // All of it is the brand's already, as after a try whose reply was lost.
      if (sizeOf(move) === 0) return { ...move, state: 'finished' as const };
      transaction.set(MOVES, move);
      enqueue(transaction, moveJob, { userId });
      return move;
    });
    return presentMove(move);
  },
);

/** A program has no account to move from. */
export const moveToBrand: Operation<'moveToBrand'> = { ...startMove, needsPerson: true };

export const getMove = operation('getMove', ACCESS.account, async (_input, context) => {
  const move = await context.documents.get(MOVES, context.caller.userId);
  return { move: move && presentMove(move) };
});

function moverOf({ isBrand, personId }: AdmittedActor): string {
  if (isBrand && personId) return personId;
  throw new StorylensError('permission-denied', personId ? BRAND_NEEDED : NEEDS_PERSON);
}

/** The running move, if this is another try of the call that began it. */
function sameAs(running: MoveRecord, wanted: MoveChoice, actor: AdmittedActor): MoveRecord {
  const idsOf = ({ storyIds, playlistIds, promotionIds }: MoveChoice): string[] => [
    ...storyIds,
    ...playlistIds,
    ...promotionIds,
  ];
  const moving = idsOf(running);
  const isCovered = idsOf(wanted).every((id) => moving.includes(id));
  if (isCovered && running.brandId === actor.ownerId) return running;
  throw new StorylensError(
    'failed-precondition',
    msg('error.move.running', 'Your last move is still under way. Try again when it has finished.'),
  );
}
