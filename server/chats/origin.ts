import type { ValidInput } from '../../sdk/contract/index.ts';
import type { MessageStory } from '../../sdk/model/chats/chat.ts';
import type { ChatOrigin } from '../../sdk/model/chats/visitor.ts';
import { SCENES } from '../../sdk/model/documents/collections.ts';
import { webOrigin } from '../../sdk/model/links/urls.ts';
import type { DocumentReader } from '../ports/documents.ts';
import { STORY_CODES } from '../story-codes/code-records.ts';
import type { Seat } from './conversations.ts';

/** What a message says of where it was written. `site` is the one that its session belongs to. */
interface Claim extends Pick<ValidInput<'sendMessage'>, 'page' | 'code'> {
  story?: MessageStory;
  site: string;
}

/**
 * Where the writer came from, as far as their word can be true. The first answer stands, until they
 * write about one of the recipient's stories.
 */
export async function originOf(
  reader: DocumentReader,
  { own, peer }: Seat,
  { page: claimed, story, code, site }: Claim,
): Promise<ChatOrigin | undefined> {
  const page = claimed && webOrigin(claimed) === webOrigin(site) ? claimed : undefined;
  const scene = story && (await reader.get(SCENES, story.id));
  if (scene?.userId !== peer.userId) return own.origin ?? (page ? { page } : undefined);

  const printed = code ? await reader.get(STORY_CODES, code) : undefined;
  if (printed?.storyId !== scene.id) return { page, story };
  return { page, story, code: printed.id, codeLabel: printed.label };
}
