import { type Membership, membersOf } from '../../sdk/model/brands/membership.ts';
import type { UserRecord } from '../accounts/collections.ts';
import type { DocumentReader, DocumentWriter } from '../ports/documents.ts';
import { readAll } from '../ports/drain.ts';
import { membershipsOf } from './brand-records.ts';

/** Those of a brand's members, or those of a person in their brands. */
export function membershipsAround(
  reader: DocumentReader,
  { id, isBrand }: UserRecord,
): Promise<Membership[]> {
  return readAll(reader, isBrand ? { from: membersOf(id) } : membershipsOf(id));
}

/** Open streams and pages watch their membership, because no query can name one user's record. */
export function noteSuspension(writer: DocumentWriter, memberships: Membership[]): void {
  for (const membership of memberships) {
    writer.set(membersOf(membership.brandId), { ...membership, suspensionTime: Date.now() });
  }
}
