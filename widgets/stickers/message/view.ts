import { type StickerView, touchpointButton } from '../sticker-view.ts';
import { icon } from './icon.ts';

export const messageView: StickerView<'message'> = {
  icon: () => icon,
  button(sticker, viewing) {
    const { story, element, lendSettings, pauseFor } = viewing;

    async function chat(): Promise<void> {
      const { openChat } = await import('../../chat-drawer/open-chat.ts');
      openChat(
        element,
        { recipient: story.userId, story: story.id, code: element.code },
        lendSettings,
      );
    }
    return { ...touchpointButton(sticker, viewing), run: () => pauseFor(chat) };
  },
};
