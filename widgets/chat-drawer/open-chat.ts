import type { AnyElement } from '../element/widget.ts';
import { takeOut } from '../ui/dom.ts';
import type { Prefill } from './chat-drawer-api.ts';

/** Opens the page's drawer with a story attached, or makes one and has `setUp` prepare it. */
export function openChat(
  { client, host, ownerDocument: document }: AnyElement,
  start: Prefill & { recipient: string },
  setUp: (drawer: AnyElement) => void,
): void {
  const known = [...document.querySelectorAll('storylens-chat-drawer')].find(
    (drawer) =>
      !drawer.inline && !drawer.hidden && drawer.client === client && drawer.host === host,
  );
  // Made in this window, which is the one that knows the tag.
  const drawer = known ?? window.document.createElement('storylens-chat-drawer');

  if (!known) {
    setUp(drawer);
    document.body.append(Object.assign(drawer, { recipient: start.recipient }));
    // The site has its own way to chats. Elsewhere the launcher stays, to show the reply.
    if (client?.backend.host === location.origin) {
      drawer.addEventListener('storylens-close', () => setTimeout(() => takeOut(drawer)));
    }
  }
  drawer.prefill(start);
}
