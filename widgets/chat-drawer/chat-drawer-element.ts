import { type PropertyKinds, WidgetElement } from '../element/widget-element.ts';
import type { ChatDrawerApi, ChatDrawerEvents, Prefill } from './chat-drawer-api.ts';
import hostStyles from './chat-drawer-host.css?inline';
import type { MountedDrawer, mountDrawer } from './mount-drawer.ts';

/**
 * Chats with a creator, or lists the person's chats.
 *
 * @tagname storylens-chat-drawer
 * @attr {string} recipient - The user to write to. Without it, the person's chats are listed.
 * @attr {string} chat - One of the person's chats to show, in place of `recipient`.
 * @attr {boolean} open - Whether the drawer is showing.
 * @attr {boolean} inline - Show in the page's flow, with no launcher.
 * @attr {string} accent - The launcher's colours for light and dark, as in `#0b6b4f #73c4a4`, until the page learns the recipient's brand kit.
 * @attr {number} unread - Set by the element while there are unread messages.
 * @fires storylens-open - The drawer opened.
 * @fires storylens-close - It is closing. Cancel it to keep the person from closing it.
 * @fires storylens-unread - The number of unread messages changed.
 * @fires storylens-select - The person chose a chat, or with an empty id, went back to the list.
 * @slot actions - Buttons of the page's own, in the top bar of a chat.
 * @csspart launcher - The round button that opens it.
 * @csspart badge - A count of unread messages.
 * @csspart panel - The open drawer.
 * @csspart header - Its top bar.
 * @csspart back - The way from a chat to the list.
 * @csspart message - Every message.
 * @csspart composer - The row in which a message is written.
 * @csspart button - Every button among a chat's options.
 * @csspart field - Every text field.
 * @cssprop [--storylens-z-index=1000] - The launcher's. The open drawer is in the top layer.
 * @cssprop --storylens-inset-bottom - The height of a bar that the page fixes to the bottom of the screen.
 */
export class ChatDrawerElement
  extends WidgetElement<MountedDrawer, ChatDrawerEvents>
  implements ChatDrawerApi
{
  static override properties: PropertyKinds = {
    ...WidgetElement.properties,
    recipient: 'text',
    chat: 'text',
    open: 'flag',
    inline: 'flag',
    accent: 'text',
  };

  declare recipient: string;
  declare chat: string;
  declare open: boolean;
  declare inline: boolean;
  declare accent: string;

  constructor() {
    super(hostStyles);
  }

  /** How many messages the person has not read. */
  get unread(): number {
    return Number(this.getAttribute('unread'));
  }

  /** Opens the drawer. */
  show(): void {
    this.open = true;
  }

  /** Closes the drawer. */
  close(): void {
    this.open = false;
  }

  /** Opens the drawer with a message begun. A string is the message. */
  prefill(start: string | Prefill): void {
    this.command((drawer) => drawer.prefill(start));
  }

  protected async load(): Promise<typeof mountDrawer> {
    return (await import('./mount-drawer.ts')).mountDrawer;
  }
}
