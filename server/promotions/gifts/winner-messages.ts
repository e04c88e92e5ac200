import { type Channel, channelOf } from '../../../sdk/model/accounts/contact.ts';
import type { Translate } from '../../../sdk/model/messages/translate.ts';
import { currentAddress } from '../../accounts/person.ts';
import type { JobType } from '../../jobs/job.ts';
import { translatorFor } from '../../messages/translator.ts';
import type { DocumentStore } from '../../ports/documents.ts';
import { RefusalError } from '../../ports/refusal.ts';
import type { Services } from '../../ports/services.ts';
import { findEntry, writeEntry } from '../entries/entry-records.ts';
import { findGift, type GiftRecord, giftCollection } from './gift-records.ts';

/** `short` is the text message. The others make the mail, which the sender signs. */
export type Wording = (
  t: Translate,
  gift: GiftRecord,
  sender: string,
) => { short: string; subject: string; paragraphs: string[] };

/** The same job once more for text messages, in a lane where they wait for no mail server. */
export function byChannel<Input>(mailJob: JobType<Input>): Record<Channel, JobType<Input>> {
  return { email: mailJob, phone: { ...mailJob, name: `${mailJob.name}ByText`, lane: 'outside' } };
}

/** Writes in the brand's name. */
export async function sendToWinner(
  { documents, messenger }: Services,
  gift: GiftRecord,
  address: string,
  wording: Wording,
): Promise<void> {
  const to = await currentAddress(documents, gift.userId, address);
  const channel = channelOf(to);
  const send = messenger[channel];
  // not-a-message: it goes to the log.
  if (!send) throw new RefusalError(`This host has no sender for ${channel}.`);

  const sender = gift.brand || gift.promotionName;
  const { short, subject, paragraphs } = wording(translatorFor(), gift, sender);
  if (channel === 'phone') return send({ to, text: short });
  const text = `${[...paragraphs, sender].join('\n\n')}\n`;
  return send({ to, senderName: sender, subject, text });
}

/** Records what became of a message. The entry is written too, because the owner's list watches it. */
export function noteOnGift(
  documents: DocumentStore,
  giftId: string,
  outcome: Pick<GiftRecord, 'announced' | 'undeliverable' | 'forfeitAnnounced'>,
): Promise<void> {
  return documents.transact(async (transaction) => {
    const gift = await findGift(transaction, giftId);
    if (!gift) return;
    const entry = await findEntry(transaction, gift.ticket);
    transaction.set(giftCollection(giftId), { ...gift, ...outcome });
    if (entry) writeEntry(transaction, entry);
  });
}
