import type { AccountExport } from '../../sdk/contract/accounts.ts';
import { ACCESS } from '../../sdk/model/accounts/audience.ts';
import { membersOf } from '../../sdk/model/brands/membership.ts';
import { membershipsToGiveUp } from '../brands/last-admin.ts';
import { operation } from '../operations/operation.ts';
import { spellingsOf } from './address-spellings.ts';
import { ALL_BELONGINGS } from './all-belongings.ts';
import { evenIfSuspended } from './caller.ts';
import { completeLinks } from './link-guests.ts';
import { guestsOf } from './person.ts';
import { retireUser, settleNow } from './retire-user.ts';
import { loginsOf, presentAccount, readClaims, readUser } from './users.ts';

const OWN_DATA = evenIfSuspended(ACCESS.ownData);

export const exportAccount = operation('exportAccount', OWN_DATA, async (_input, context) => {
  const { documents, caller, host } = context;
  const user = await readUser(documents, caller.userId);
  await completeLinks(user, context);
  const guests = await guestsOf(documents, user.id);
  const data: AccountExport = {
    account: presentAccount(user, host),
    claims: await readClaims(documents, user.id),
    guests: guests.map((guest) => presentAccount(guest, host)),
  };
  for (const belongings of ALL_BELONGINGS) {
    if (!belongings.export) continue;
    const addsGuests = belongings.of === 'person' && !belongings.exportsGuests;
    const lists = [];
    for (const { id } of addsGuests ? [user, ...guests] : [user]) {
      lists.push(await belongings.export(id, context));
    }
    data[belongings.name] = lists.flat();
  }
  return data;
});

export const deleteAccount = operation('deleteAccount', OWN_DATA, async (_input, context) => {
  const { documents, caller } = context;
  // Before anything is erased. The transaction below has the last word.
  await membershipsToGiveUp(documents, caller.userId);

  // First, because afterwards nothing remembers the addresses.
  const account = await readUser(documents, caller.userId);
  await completeLinks(account, context);
  for (const address of loginsOf(account).flatMap(spellingsOf)) {
    for (const belongings of ALL_BELONGINGS) await belongings.eraseLeftUnder?.(address, context);
  }

  const user = await documents.transact(async (transaction) => {
    const user = await readUser(transaction, caller.userId);
    for (const { brandId } of await membershipsToGiveUp(transaction, user.id)) {
      transaction.delete(membersOf(brandId), user.id);
    }
    retireUser(transaction, user);
    return user;
  });
  await settleNow(user.id, context);
  return {};
});
