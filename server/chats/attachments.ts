import type { Owned } from '../../sdk/model/accounts/ownership.ts';
import type { ChatMessage, MessageStory } from '../../sdk/model/chats/chat.ts';
import { invalidField } from '../../sdk/model/errors/error.ts';
import type { Media } from '../../sdk/model/media/media.ts';
import { msg } from '../../sdk/model/messages/message.ts';
import { storyTitle } from '../../sdk/model/stories/story.ts';
import { storyIdInLink } from '../../sdk/model/stories/story-code.ts';
import { countMessageAbout } from '../engagement/my-stories.ts';
import { CHAT_HOLDER, holdMedia } from '../media/media-holders.ts';
import { getPersonalMedia } from '../media/media-records.ts';
import type { DocumentReader, Transaction } from '../ports/documents.ts';
import { findScene } from '../stories/story-records.ts';

/** Counts a message's story and keeps its picture. It makes the last reads and the first writes. */
export async function attach(
  transaction: Transaction,
  { url, picturePath }: { url?: string; picturePath?: string },
  sender: Owned,
  chatId: string,
): Promise<Pick<ChatMessage, 'url' | 'story' | 'picture'>> {
  const story = url ? await findLinkedStory(transaction, url) : undefined;
  const media = picturePath ? await getPersonalMedia(transaction, picturePath, sender) : undefined;
  const picture = media && pictureIn(media);

  if (story) await countMessageAbout(transaction, sender.userId, story.id);
  // Never released: the picture goes when its sender's account does.
  if (media) holdMedia(transaction, media, CHAT_HOLDER + chatId);
  return { url, story, picture };
}

async function findLinkedStory(
  reader: DocumentReader,
  url: string,
): Promise<MessageStory | undefined> {
  const storyId = storyIdInLink(url);
  const scene = storyId ? await findScene(reader, storyId) : undefined;
  if (!scene) return undefined;

  const poster = scene.poster?.media;
  const thumbUrl = poster?.state === 'ready' ? poster.thumbUrl : undefined;
  return { id: scene.id, name: storyTitle(scene), thumbUrl };
}

function pictureIn({ status }: Media): ChatMessage['picture'] {
  if (status?.state !== 'ready' || status.kind !== 'image') {
    throw invalidField(
      'picturePath',
      msg('error.chat.pictureNotReady', 'Only a picture that has been prepared can be sent.'),
    );
  }
  const { url, thumbUrl, width, height } = status;
  return { url, thumbUrl, width, height };
}
