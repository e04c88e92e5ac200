import type { ChatDrawerElement } from './chat-drawer-element.ts';

/** Opens the page's drawer with a story attached, or makes one that works as `source` does. */
export function openChat(
  source: HTMLElement,
  { recipientId, storyId }: { recipientId: string; storyId: string },
): void {
  const { client, host } = source as HTMLElement & Pick<ChatDrawerElement, 'client' | 'host'>;
  const known = [...document.querySelectorAll('storylens-chat-drawer')].find(
    (drawer) =>
      !drawer.inline && !drawer.hidden && drawer.client === client && drawer.host === host,
  );
  const drawer = known ?? document.createElement('storylens-chat-drawer');

  if (!known) {
    document.body.append(Object.assign(drawer, { client, host, recipient: recipientId }));
    // The site has its own way to chats. Elsewhere the launcher stays, to show the reply.
    if (client?.backend.host === location.origin) {
      drawer.addEventListener('storylens-close', () => setTimeout(() => drawer.remove()));
    }
  }
  drawer.prefill({ recipient: recipientId, story: storyId });
}
