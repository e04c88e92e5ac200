import type { IconNode } from 'lucide';
import type { StoryBundle } from '../../../sdk/model/bundle.ts';
import { type Touchpoint, touchpointHref } from '../../../sdk/model/touchpoint.ts';
import { webOrigin } from '../../../sdk/model/urls.ts';
import { backendOf } from '../../element/host-backend.ts';
import { ACTION_ICONS } from '../../ui/action-icons.ts';
import { LABELS } from '../view/labels.ts';
import { record } from './recording.ts';
import type { Surroundings } from './surroundings.ts';

/** Something that a viewer can do from a story. */
export interface Action {
  icon: IconNode;
  label: string;
  href?: string;
  /** Tells the page and the owner. False if the page has taken the action over. */
  announce(): boolean;
  /** For what is not a link. */
  run?(): void;
}

/** The gift first, then the touchpoints, then the social links. */
export function actionsOf(
  surroundings: Surroundings,
  bundle: StoryBundle,
  showPrize: (promotionId: string) => void,
): Action[] {
  const { host } = surroundings;
  // A page can supply a bundle without these.
  const { gifts = [], touchpoints = [], socials = [] } = bundle;

  function toAction(id: string, kind: Touchpoint['kind'] | 'gift', label: string): Action {
    function announce(): boolean {
      record(surroundings, 'addTp', { tp: id });
      return host.emit('touchpoint', { id, kind, label }, true);
    }
    return { icon: ACTION_ICONS[kind], label, announce };
  }

  return [
    ...gifts.map(({ id, label, promotionId }) => ({
      ...toAction(id, 'gift', label),
      run: () => showPrize(promotionId),
    })),
    ...touchpoints.map((touchpoint) => ({
      ...toAction(touchpoint.id, touchpoint.kind, touchpoint.label),
      href: touchpointHref(touchpoint),
      run: () => runTouchpoint(surroundings, bundle, touchpoint),
    })),
    ...socials.map(({ id, network, url, label }) => ({
      icon: ACTION_ICONS.social,
      label,
      href: webOrigin(url) && url,
      announce() {
        record(surroundings, 'addSocialClick', { socialId: id });
        return host.emit('social', { network, url }, true);
      },
    })),
  ];
}

async function runTouchpoint(
  { player, host, element }: Surroundings,
  { id: storyId, userId, isPreview }: StoryBundle,
  { id, kind }: Touchpoint,
): Promise<void> {
  if (isPreview) return player.toast(LABELS.notInPreview);
  player.playback.pause();
  try {
    if (kind === 'message') {
      const { openChat } = await import('../../chat-drawer/open-chat.ts');
      await openChat(element, { recipientId: userId, storyId });
    } else if (kind === 'reminder') {
      const { openReminder } = await import('../../reminder/open-reminder.tsx');
      await openReminder(backendOf(host), { storyId, touchpointId: id });
    }
  } catch {
    player.toast(LABELS.notLoaded);
  }
}
