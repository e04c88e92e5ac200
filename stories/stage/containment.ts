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

/** A story's "message me" adds a drawer to the page, which the next story must not find. */
export function tidyUp(): void {
  for (const drawer of document.querySelectorAll('body > storylens-chat-drawer')) drawer.remove();
}

/** Replaces one of the browser's abilities, and gives the function that brings it back. */
export function standIn(name: keyof Navigator, value: unknown): () => void {
  Object.defineProperty(navigator, name, { value, configurable: true });
  return () => void Reflect.deleteProperty(navigator, name);
}
