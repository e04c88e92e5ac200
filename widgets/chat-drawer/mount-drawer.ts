import { unreachable } from '../../sdk/backend/reply.ts';
import { unsentOf } from '../../sdk/chats/unsent.ts';
import { backendOf } from '../element/host-backend.ts';
import type { Widget, WidgetHost } from '../element/widget.ts';
import { BASE_STYLES } from '../ui/base-styles.ts';
import { create } from '../ui/dom.ts';
import type { ChatDrawerElement, ChatDrawerEvents, Prefill } from './chat-drawer-element.ts';
import { followUnread } from './follow-unread.ts';
import styles from './launcher.css?inline';
import { createLauncher } from './launcher.ts';
import type { Panel } from './panel/panel.ts';

export interface MountedDrawer extends Widget {
  prefill(start: string | Prefill): void;
}

/** A drawer belongs to one server and one layout, so a change of either starts another. */
export function mountDrawer(
  host: WidgetHost<ChatDrawerEvents>,
  element: ChatDrawerElement,
): MountedDrawer {
  let running: { server: unknown; inline: boolean; drawer: MountedDrawer } | undefined;
  let life = new AbortController();
  host.addStyles(BASE_STYLES + styles);
  host.signal.addEventListener('abort', () => life.abort());

  return {
    prefill: (start) => running?.drawer.prefill(start),
    update() {
      const server = host.server();
      const { inline } = element;
      if (running?.server !== server || running.inline !== inline) {
        life.abort();
        life = new AbortController();
        running = {
          server,
          inline,
          drawer: startDrawer({ ...host, signal: life.signal }, element),
        };
      }
      running.drawer.update();
    },
  };
}

/** Draws the launcher. The panel's code and the connection come only once they are needed. */
function startDrawer(
  host: WidgetHost<ChatDrawerEvents>,
  element: ChatDrawerElement,
): MountedDrawer {
  const backend = backendOf(host);
  const unsent = unsentOf(backend).read();
  const launcher = createLauncher(() => {
    if (element.open) withPanel((panel) => panel.dismiss());
    else element.show();
  });
  const frame = create('div', { class: 'widget' }, ...(element.inline ? [] : launcher.nodes));
  const trouble = create('p', { class: 'trouble', role: 'alert' }, unreachable().message);
  let loading: Promise<Panel> | undefined;
  let isCounting = false;

  function showUnread(count: number): void {
    if (count === element.unread) return;
    launcher.setUnread(count);
    if (count > 0) element.setAttribute('unread', `${count}`);
    else element.removeAttribute('unread');
    host.emit('unread', { count });
  }

  function fail(): void {
    loading = undefined;
    if (element.open || element.inline) frame.append(trouble);
    element.close();
    host.setError(unreachable());
  }

  function countUnread(): void {
    if (isCounting) return;
    isCounting = true;
    followUnread(backend, host.signal, showUnread).catch(() => {
      isCounting = false;
    });
  }

  function withPanel(use: (panel: Panel) => void): void {
    trouble.remove();
    countUnread();
    loading ??= import('./panel/panel.ts').then(
      ({ Panel }) => new Panel(host, element, backend, frame),
    );
    loading.then((panel) => host.signal.aborted || use(panel), fail);
  }

  host.root.replaceChildren(frame);
  showUnread(0);
  if (unsent) countUnread();
  // The panel sends what a reload left unsent.
  if (unsent?.some(({ refusal }) => !refusal)) withPanel((panel) => panel.update());

  return {
    update() {
      launcher.setOpen(element.open);
      if (element.open || element.inline || loading) withPanel((panel) => panel.update());
      else if (element.state === 'loading') host.setState('ready');
    },
    prefill(start) {
      element.show();
      withPanel((panel) => panel.prefill(typeof start === 'string' ? { message: start } : start));
    },
  };
}
