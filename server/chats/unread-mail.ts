import { CHAT_QUERIES } from '../../sdk/model/chats/chat-queries.ts';
import type { NoticeMail } from '../../sdk/model/mails/mail.ts';
import { unreadMail } from '../../sdk/model/mails/notice-mails.ts';
import type { Translate } from '../../sdk/model/messages/translate.ts';
import { USERS } from '../accounts/collections.ts';
import { readKit } from '../kits/read-kit.ts';
import { inboxFor } from '../notifications/notice-mail.ts';
import type { DocumentReader } from '../ports/documents.ts';
import type { Seat } from './conversations.ts';

const MOST_QUOTED = 5;

/** For the first of a side's members who has an address. They are all one person. */
export async function composeUnreadMail(
  t: Translate,
  reader: DocumentReader,
  { conversation, index, own, peer }: Seat,
  host: string,
): Promise<{ to: string; mail: NoticeMail } | undefined> {
  for (const member of own.members) {
    const user = await reader.get(USERS, member.userId);
    const to = await inboxFor(reader, user);
    if (!user || !to) continue;

    const chatId = conversation.id;
    const latest = await reader.query(
      CHAT_QUERIES.myMessages(member, { chatId, limit: MOST_QUOTED }),
    );
    const unread = latest.items.filter(({ mine, number }) => !mine && number > own.read).reverse();
    // Whoever is written to answers as their brand. In a chat that they began, they are a person.
    const kit = index === 0 ? await readKit(reader, peer.userId, host) : undefined;
    const name = kit?.name ?? peer.standIn ?? peer.name;
    const guest = user.isAnonymous ? { requester: member.requester } : undefined;
    return { to, mail: unreadMail(t, { chatId, name, unread, guest, host, kit }) };
  }
  return undefined;
}
