import type { Action } from '../../sdk/model/accounts/access.ts';
import { roleAllows } from '../../sdk/model/brands/roles.ts';
import { USERS, type UserRecord } from '../accounts/collections.ts';
import { enqueue, type JobType } from '../jobs/job.ts';
import type { DocumentReader, DocumentStore } from '../ports/documents.ts';
import { readMembers } from './brand-records.ts';

/** Who hears an owner's news. A brand has no address, so it is the members who can do `action` about it. */
export async function whomToTell(
  reader: DocumentReader,
  owner: UserRecord,
  action: Action,
): Promise<UserRecord[]> {
  if (!owner.isBrand) return [owner];
  const members = await readMembers(reader, owner.id);
  const concerned = members.filter(({ role }) => roleAllows(role, action));
  const users = await Promise.all(concerned.map(({ userId }) => reader.get(USERS, userId)));
  return users.filter((user): user is UserRecord => user !== undefined && !user.suspended);
}

/** What a job that mails an owner adds to its input. Its `subjectOf`, if it has one, must include it. */
export interface ToMember {
  memberId?: string;
}

/**
 * Whom this run of such a job writes to. For a brand, the first run writes to nobody and queues
 * one for each member, so that a mailbox that fails neither holds up nor repeats the others' mail.
 */
export async function recipientOfRun<Input extends ToMember>(
  documents: DocumentStore,
  { job, input }: { job: JobType<Input>; input: Input },
  owner: UserRecord,
  action: Action,
): Promise<UserRecord | undefined> {
  const people = await whomToTell(documents, owner, action);
  if (!owner.isBrand) return people[0];
  if (input.memberId) return people.find(({ id }) => id === input.memberId);

  await documents.transact(async (transaction) => {
    for (const { id } of people) enqueue(transaction, job, { ...input, memberId: id });
  });
  return undefined;
}
