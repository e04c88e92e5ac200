import { backendOf } from '../../element/host-backend.ts';
import { type StickerView, touchpointButton } from '../sticker-view.ts';
import { icon } from './icon.ts';

export const reminderView: StickerView<'reminder'> = {
  icon: () => icon,
  button(sticker, viewing) {
    const { story, host, settings, pauseFor } = viewing;

    async function remind(): Promise<void> {
      const { openReminder } = await import('../../reminder/open-reminder.tsx');
      const subject = { storyId: story.id, touchpointId: sticker.id };
      await openReminder(backendOf(host, story.userId), subject, host.root, settings());
    }
    return { ...touchpointButton(sticker, viewing), run: () => pauseFor(remind) };
  },
};
