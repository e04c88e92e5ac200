import type { PersonStanding } from '../../sdk/model/moderation/feedback.ts';
import type { UserRecord } from '../accounts/collections.ts';
import { findCurrentUser } from '../accounts/former-guests.ts';
import { translatorFor } from '../messages/translator.ts';
import type { DocumentReader } from '../ports/documents.ts';

/** What managers know somebody by. */
export function labelOf({ name, email, phone, contact, isBrand }: UserRecord): string {
  const t = translatorFor();
  const kind = isBrand ? t('print.standIn.brand', 'a brand') : t('print.standIn.guest', 'a guest');
  const identity = email ?? phone ?? contact?.address ?? kind;
  return name ? `${name} (${identity})` : identity;
}

export async function standingOf(
  reader: DocumentReader,
  userId: string | undefined,
): Promise<PersonStanding | undefined> {
  const user = userId ? await findCurrentUser(reader, userId) : undefined;
  return (
    user && { label: labelOf(user), suspended: Boolean(user.suspended), isBrand: user.isBrand }
  );
}
