import type { MadeByMember } from '../../sdk/model/brands/brand.ts';
import { apiKeysMadeBy } from '../api-keys/key-records.ts';
import { customerSecretMadeBy } from '../customers/customer-records.ts';
import type { DocumentReader } from '../ports/documents.ts';
import { redeemLinksMadeBy } from '../promotions/gifts/redeem-links.ts';
import { webhooksMadeBy } from '../webhooks/webhook-belongings.ts';
import { invitationsMadeBy } from './invitation-records.ts';

type Finder = (reader: DocumentReader, brandId: string, userId: string) => Promise<MadeByMember[]>;

/** Whatever lets somebody into a brand without being a member joins this list. */
const FINDERS: readonly Finder[] = [
  apiKeysMadeBy,
  customerSecretMadeBy,
  redeemLinksMadeBy,
  invitationsMadeBy,
  webhooksMadeBy,
];

/** They are not revoked with their maker, because a shop or a colleague may depend on them. */
export async function madeByMember(
  reader: DocumentReader,
  brandId: string,
  userId: string,
): Promise<MadeByMember[]> {
  const lists = await Promise.all(FINDERS.map((find) => find(reader, brandId, userId)));
  return lists.flat();
}
