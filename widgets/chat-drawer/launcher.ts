import { ChevronDown, MessageCircle } from 'lucide';
import type { Translate } from '../labels/translate.ts';
import { create, createIcon } from '../ui/dom.ts';

export interface Launcher {
  nodes: HTMLElement[];
  setOpen(isOpen: boolean): void;
  setUnread(count: number): void;
}

export function createBadge(t: Translate, count: number): HTMLElement | '' {
  const words = create('span', { class: 'unseen' }, ' ', t('unread', { count }));
  const shown = count > 99 ? '99+' : `${count}`;
  return count > 0 ? create('span', { class: 'badge', part: 'badge' }, shown, words) : '';
}

export function createLauncher(t: Translate, onPress: () => void): Launcher {
  const button = create('button', {
    class: 'launcher',
    part: 'launcher',
    'aria-label': t('Chat'),
    'aria-haspopup': 'dialog',
    'aria-describedby': 'unread',
  });
  const status = create('span', { id: 'unread', role: 'status' });
  button.onclick = onPress;

  return {
    nodes: [button, status],
    setUnread: (count) => status.replaceChildren(createBadge(t, count)),
    setOpen(isOpen) {
      button.setAttribute('aria-expanded', `${isOpen}`);
      button.replaceChildren(createIcon(isOpen ? ChevronDown : MessageCircle));
    },
  };
}
