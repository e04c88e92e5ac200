import type { IconNode } from 'lucide';
import { create, createIcon } from '../../ui/dom.ts';

/** A `pill` shows its label too. */
type Look = 'start' | 'previous' | 'next' | 'pill' | 'pill primary';

export function createButton(
  icon: IconNode,
  label: string,
  onClick: () => void,
  look?: Look,
): HTMLButtonElement {
  const button = create('button', { type: 'button', part: 'button', class: look });
  button.onclick = onClick;
  labelButton(button, icon, label);
  if (look?.startsWith('pill')) button.append(label);
  return button;
}

export function labelButton(button: HTMLButtonElement, icon: IconNode, label: string): void {
  if (button.getAttribute('aria-label') === label) return;
  button.setAttribute('aria-label', label);
  button.replaceChildren(createIcon(icon));
}
