import { AUTHOR_KINDS } from '../../sdk/model/accounts/authors.ts';
import { isId } from '../../sdk/model/documents/ids.ts';
import { makeAuthor, pageOfAuthors } from '../accounts/authors.ts';
import { changeClaims } from '../accounts/claims.ts';
import { CLAIMS, USERS } from '../accounts/collections.ts';
import { findAccountId } from '../accounts/users.ts';
import { withBackend } from '../adapters/open-backend.ts';
import { readAll } from '../ports/drain.ts';
import type { Settings } from '../settings.ts';
import { StartupError } from '../startup-error.ts';
import { ROLE_CHANGES, type RoleChange } from './role-changes.ts';
import { typedContact } from './typed-contact.ts';

export function changeRole(role: RoleChange, typed: string, settings: Settings): Promise<string> {
  return withBackend(settings, async ({ documents }) => {
    const { change, outcome } = ROLE_CHANGES[role];
    // A brand has no address, and can be a creator but no manager.
    if ('creator' in change && isId(typed)) {
      const brand = await documents.get(USERS, typed.toLowerCase());
      if (!brand?.isBrand) throw new StartupError(`No brand has the id ${typed}.`);
      await changeClaims(documents, brand.id, () => change);
      return `${JSON.stringify(brand.name)} ${outcome}.`;
    }

    const contact = typedContact(typed, settings);
    const { address } = contact;
    if (role === 'author grant') {
      await makeAuthor(documents, contact);
      return `${address} ${outcome}.`;
    }

    const userId = await findAccountId(documents, address);
    if (!userId) {
      throw new StartupError(
        `Nobody has signed in as ${address} yet. "storylens sign-in-link" makes an account.`,
      );
    }

    await changeClaims(documents, userId, () => change);
    return `${address} ${outcome}.`;
  });
}

export function listApplications(settings: Settings): Promise<string> {
  return withBackend(settings, async ({ documents }) => {
    const waiting = await readAll(documents, {
      from: CLAIMS,
      where: [['creator', '==', 'pending']],
    });
    const users = await Promise.all(waiting.map(({ id }) => documents.get(USERS, id)));
    // Quoted, so that a name cannot pass for another line.
    const lines = users.map(
      (user) => `${user?.email ?? user?.phone ?? user?.id}\t${JSON.stringify(user?.name ?? '')}`,
    );
    return lines.join('\n') || 'No application is waiting.';
  });
}

export function listAllAuthors(settings: Settings): Promise<string> {
  return withBackend(settings, async ({ documents }) => {
    const lines = [];
    for (const kind of AUTHOR_KINDS) {
      let cursor: string | undefined;
      do {
        const page = await pageOfAuthors(documents, kind, { limit: 100, cursor });
        for (const { id, address = id, name = '' } of page.items) {
          lines.push(`${kind}\t${address}\t${JSON.stringify(name)}`);
        }
        cursor = page.cursor;
      } while (cursor);
    }
    return lines.join('\n') || 'There is no named author, manager or brand.';
  });
}
