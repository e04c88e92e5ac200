import { ACCESS } from '../../sdk/model/accounts/audience.ts';
import { retireUser, settleNow } from '../accounts/retire-user.ts';
import { doneBy } from '../events/done-by.ts';
import { emit } from '../events/emit.ts';
import { ownerOperation } from '../operations/operation.ts';
import { findCustomer } from './customer-records.ts';

/** Not among the developer's settings, so that a shop's server can do it when it closes an account. */
export const eraseCustomer = ownerOperation(
  'eraseCustomer',
  ACCESS.account,
  'changeSettings',
  async ({ customerId }, context) => {
    const customer = await context.documents.transact(async (transaction) => {
      const found = await findCustomer(transaction, context.actor.ownerId, customerId);
      if (!found) return undefined;
      retireUser(transaction, found);
      emit(transaction, { type: 'customer.erased', ...doneBy(context.actor) });
      return found;
    });
    if (customer) await settleNow(customer.id, context);
    return { erased: customer !== undefined };
  },
);
