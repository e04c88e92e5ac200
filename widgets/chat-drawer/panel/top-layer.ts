import { create } from '../../ui/dom.ts';

/** Where the drawer is a full sheet. The stylesheet has the same query. */
const PHONE = '(max-width: 520px), (max-height: 480px)';

export interface Overlay {
  dialog: HTMLDialogElement;
  show(focusContent: () => void): void;
  hide(): void;
}

function focusedElement(root: DocumentOrShadowRoot = document): HTMLElement | null {
  const element = root.activeElement as HTMLElement | null;
  return (element?.shadowRoot && focusedElement(element.shadowRoot)) ?? element;
}

/** A dialog in the top layer, which leaves a desktop page usable beside it wherever it can. */
export function createOverlay(signal: AbortSignal, dismiss: () => void): Overlay {
  const dialog = create('dialog', { popover: 'manual' });
  let opener: HTMLElement | null = null;

  function hasFocus(): boolean {
    return dialog.contains((dialog.getRootNode() as ShadowRoot).activeElement);
  }

  /** A phone's keyboard covers the page without making it any shorter. */
  function fitViewport(): void {
    const { offsetTop = 0, height = innerHeight, scale = 1 } = visualViewport ?? {};
    dialog.style.setProperty('--_top', `${scale > 1.01 ? 0 : offsetTop}px`);
    dialog.style.setProperty('--_height', `${height * scale}px`);
  }

  function withdraw(): void {
    if (dialog.open) dialog.close();
    else dialog.togglePopover?.(false);
  }

  visualViewport?.addEventListener('resize', fitViewport, { signal });
  visualViewport?.addEventListener('scroll', fitViewport, { signal });
  dialog.addEventListener('click', ({ target }) => target === dialog && dismiss());
  dialog.oncancel = (event) => {
    // A file input's own `cancel` bubbles.
    if (event.target !== dialog) return;
    event.preventDefault();
    dismiss();
  };
  dialog.onkeydown = (event) => {
    if (event.key !== 'Escape' || event.isComposing) return;
    event.preventDefault();
    dismiss();
  };

  return {
    dialog,

    show(focusContent) {
      if (!hasFocus()) opener = focusedElement();
      fitViewport();
      if (!dialog.open && !matchMedia(PHONE).matches) dialog.togglePopover?.(true);
      focusContent();
      if (hasFocus()) return;

      // It is a phone, or the page's own modal holds the focus, which only another modal can take.
      withdraw();
      dialog.showModal();
      focusContent();
    },

    hide() {
      const hadFocus = hasFocus();
      withdraw();
      if (hadFocus) opener?.focus();
    },
  };
}
