import { create } from '../../ui/dom.ts';

/** Where the drawer is a full sheet. The stylesheet has the same query. */
const PHONE = '(max-width: 520px), (max-height: 480px)';

export interface Overlay {
  dialog: HTMLDialogElement;
  show(focusContent: () => void): void;
  hide(): void;
}

/** A dialog in the top layer, which leaves a desktop page usable beside it wherever it can. */
export function createOverlay(signal: AbortSignal, dismiss: () => void): Overlay {
  const dialog = create('dialog', { popover: 'manual' });
  let opener: Element | null = null;

  function hasFocus(): boolean {
    return dialog.contains((dialog.getRootNode() as ShadowRoot).activeElement);
  }

  /** A phone's keyboard covers the page without making it any shorter. */
  function fitViewport(): void {
    const { offsetTop = 0, height = innerHeight, scale = 1 } = visualViewport ?? {};
    dialog.style.setProperty('--_top', `${scale > 1.01 ? 0 : offsetTop}px`);
    dialog.style.setProperty('--_height', `${height * scale}px`);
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
      opener = document.activeElement;
      while (opener?.shadowRoot?.activeElement) opener = opener.shadowRoot.activeElement;
      fitViewport();

      if (dialog.showPopover && !matchMedia(PHONE).matches) {
        dialog.showPopover();
        focusContent();
        if (hasFocus()) return;
        // The page's own modal is holding the focus, and only another modal can take it.
        dialog.hidePopover();
      }
      dialog.showModal();
      focusContent();
    },

    hide() {
      const hadFocus = hasFocus();
      if (dialog.open) dialog.close();
      else dialog.hidePopover?.();
      if (hadFocus) (opener as HTMLElement | null)?.focus();
    },
  };
}
