import type { Claims } from '../../sdk/model/accounts/user.ts';
import { CLAIMS, NO_CLAIMS } from '../accounts/collections.ts';
import { setLogin } from '../accounts/users.ts';
import type { Transaction } from '../ports/documents.ts';
import { sampleId } from './sample-catalogue.ts';

export interface SamplePerson {
  id: string;
  name: string;
  email: string;
}

function samplePerson(role: string): SamplePerson {
  return {
    id: sampleId(role),
    name: `Sample ${role}`,
    email: `${role.replace(' ', '')}@sample.example`,
  };
}

export const SAMPLE_WINNER = samplePerson('winner');
export const SAMPLE_MANAGER = samplePerson('manager');

/** The sample brand's members, by role. */
export const SAMPLE_MEMBERS = {
  admin: samplePerson('colleague'),
  editor: samplePerson('editor'),
  agent: samplePerson('agent'),
};

/** The winner comes first. */
export const SAMPLE_VISITORS = [
  SAMPLE_WINNER,
  ...Array.from({ length: 11 }, (_none, index) => samplePerson(`visitor ${index + 1}`)),
];

export function writeAccount(
  transaction: Transaction,
  { id, name, email }: SamplePerson,
  claims?: Partial<Claims>,
): void {
  setLogin(
    transaction,
    { id, name, isAnonymous: false, emailVerified: true },
    { channel: 'email', address: email },
  );
  if (claims) transaction.set(CLAIMS, { ...NO_CLAIMS, ...claims, id });
}
