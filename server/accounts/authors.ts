import { ACCESS } from '../../sdk/model/accounts/audience.ts';
import type { Author, AuthorKind } from '../../sdk/model/accounts/authors.ts';
import type { Contact } from '../../sdk/model/accounts/contact.ts';
import type { Document, Page, Paging } from '../../sdk/model/documents/document.ts';
import { operation, ownerOperation } from '../operations/operation.ts';
import type { DocumentReader, DocumentStore } from '../ports/documents.ts';
import { changeClaims } from './claims.ts';
import { CLAIMS, USERS, type UserRecord } from './collections.ts';
import { findOrOpenAccount } from './open-account.ts';
import { readUser } from './users.ts';

export const getAuthorship = ownerOperation(
  'getAuthorship',
  ACCESS.stories,
  'viewOwner',
  async (_input, { actor }) => ({ mayAuthor: actor.mayAuthor }),
);

export const listAuthors = operation(
  'listAuthors',
  ACCESS.manager,
  ({ kind, ...paging }, { documents }) => pageOfAuthors(documents, kind, paging),
);

export const nameAuthor = operation(
  'nameAuthor',
  ACCESS.manager,
  async ({ email }, { documents }) => {
    const userId = await makeAuthor(documents, { channel: 'email', address: email });
    return presentAuthor(await readUser(documents, userId));
  },
);

export const removeAuthor = operation('removeAuthor', ACCESS.manager, ({ userId }, { documents }) =>
  documents.transact(async (transaction) => {
    const claims = await transaction.get(CLAIMS, userId);
    if (claims) transaction.set(CLAIMS, { ...claims, author: undefined });
    return {};
  }),
);

/** Gives the id of their account, which it opens if need be: an author is named before they come. */
export async function makeAuthor(documents: DocumentStore, contact: Contact): Promise<string> {
  const { userId } = await documents.transact((transaction) =>
    findOrOpenAccount(transaction, contact),
  );
  await changeClaims(documents, userId, () => ({ author: true }));
  return userId;
}

export async function pageOfAuthors(
  reader: DocumentReader,
  kind: AuthorKind,
  paging: Paging & { limit: number },
): Promise<Page<Author>> {
  const claim = kind === 'named' ? 'author' : 'manager';
  const page: Page<Document> =
    kind === 'brand'
      ? await reader.query({ from: USERS, where: [['isBrand', '==', true]], ...paging })
      : await reader.query({ from: CLAIMS, where: [[claim, '==', true]], ...paging });
  const users = await Promise.all(page.items.map(({ id }) => reader.get(USERS, id)));
  return { ...page, items: users.filter((user) => user !== undefined).map(presentAuthor) };
}

function presentAuthor({ id, name, email, phone, suspended }: UserRecord): Author {
  return { id, name, address: email ?? phone, suspended };
}
