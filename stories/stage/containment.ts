import { action } from 'storybook/actions';

const reportLink = action('link');

function holdLink(event: MouseEvent): void {
  const link = event.composedPath().find((target) => target instanceof HTMLAnchorElement);
  if (!link) return;
  event.preventDefault();
  reportLink(link.href);
}

/** Keeps stories from reaching outside. Links and windows show in the Actions panel instead. */
export function containPage(): void {
  addEventListener('click', holdLink, { capture: true });
  window.open = (url) => {
    reportLink(url);
    return null;
  };
  // A wizard that never finishes uploading would ask before every reload.
  addEventListener('beforeunload', (event) => event.stopImmediatePropagation());
}

/** Removes what widgets add beside a story, so that the next one starts afresh. */
export function tidyUp(): void {
  const added = 'body > storylens-reminder, body > storylens-chat-drawer';
  for (const element of document.querySelectorAll(added)) {
    element.shadowRoot?.querySelector('dialog')?.close();
    element.remove();
  }
}

/** Replaces one of the browser's abilities, and gives the function that brings it back. */
export function standIn(name: keyof Navigator, value: unknown): () => void {
  Object.defineProperty(navigator, name, { value, configurable: true });
  return () => void Reflect.deleteProperty(navigator, name);
}
