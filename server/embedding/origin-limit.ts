import { StorylensError } from '../../sdk/model/errors/error.ts';
import { allowsOrigin } from '../../sdk/model/links/embed-origins.ts';
import type { Message } from '../../sdk/model/messages/message.ts';
import { msg } from '../../sdk/model/messages/message.ts';
import { USERS, type UserRecord } from '../accounts/collections.ts';
import type { RequestContext } from '../operations/request-context.ts';
import type { DocumentReader } from '../ports/documents.ts';
import { isFramePass } from './frame-pass.ts';

export async function embedOriginsOf(reader: DocumentReader, ownerId: string): Promise<string[]> {
  return (await reader.get(USERS, ownerId))?.embedOrigins ?? [];
}

export function refusalOf(site: string): Message {
  if (site === 'null')
    return msg(
      'error.embedding.sandboxRefused',
      'A sandboxed page is not allowed to show this. Its owner can allow the site under Account, Embedding.',
    );
  return msg(
    'error.embedding.siteRefused',
    '{site} is not allowed to show this. Its owner can allow the site under Account, Embedding.',
    { site },
  );
}

type Embedder = Pick<RequestContext, 'requester' | 'framePass'>;

export async function mayEmbed(
  reader: DocumentReader,
  owner: Pick<UserRecord, 'id' | 'embedOrigins'>,
  { requester, framePass }: Embedder,
): Promise<boolean> {
  if (requester === undefined || allowsOrigin(owner.embedOrigins ?? [], requester)) return true;
  return Boolean(framePass && (await isFramePass(reader, owner.id, framePass)));
}

/** The owner's record. It refuses a partner's page that they have left off their list. */
export async function readEmbeddedOwner(
  reader: DocumentReader,
  ownerId: string,
  embedder: Embedder,
): Promise<UserRecord | undefined> {
  const owner = await reader.get(USERS, ownerId);
  if (!owner || (await mayEmbed(reader, owner, embedder))) return owner;
  throw new StorylensError('permission-denied', refusalOf(`${embedder.requester}`));
}

/** Only the refusal, which costs the host's own pages no read. */
export async function assertMayEmbed(
  reader: DocumentReader,
  ownerId: string,
  embedder: Embedder,
): Promise<void> {
  if (embedder.requester !== undefined) await readEmbeddedOwner(reader, ownerId, embedder);
}
