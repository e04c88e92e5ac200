import type { Backend } from '../../sdk/backend/backend.ts';
import { backendOf } from '../element/host-backend.ts';
import type { AnyElement, WidgetEvents, WidgetHost } from '../element/widget.ts';
import { type Holder, PageCustomers, type Visitor } from './page-customers.ts';

type Host = WidgetHost<WidgetEvents>;

export interface MountedCustomers {
  /** Takes note of every element's `customerToken`. */
  update(): void;
  /** `id` is an owner's, or starts with one. Without it, a widget deals with no owner in person. */
  visitorOf(host: Host, id?: string): Visitor | undefined;
}

/** Loads with a page's first token. The loader keeps `hosts` to those of the elements on the page. */
export function mountCustomers(hosts: ReadonlySet<Host>): MountedCustomers {
  const holders = new WeakMap<Host, Holder>();
  const customers = new PageCustomers(() => {
    for (const host of hosts) elementOf(host).attributeChangedCallback();
  });

  function newHolder(host: Host): Holder {
    const holder: Holder = {
      onRefused({ code, message, reason }) {
        const tag = elementOf(host).localName;
        console.warn(`<${tag}>: ${message} The visitor carries on as a guest.`);
        host.emit('refused', { code, message, reasonId: reason.id });
      },
    };
    // Not in this turn: a router may be putting the same token on the next page's element.
    host.signal.addEventListener('abort', () => setTimeout(() => customers.release(holder)));
    holders.set(host, holder);
    return holder;
  }

  function update(): void {
    for (const host of hosts) {
      const holder = holders.get(host) ?? newHolder(host);
      customers.give(holder, guestOf(host), elementOf(host).customerToken.trim());
    }
  }

  update();
  return {
    update,
    visitorOf(host, id) {
      if (id === undefined) return undefined;
      return customers.visitorOf(guestOf(host), id.replace(/\..*/, '').toLowerCase());
    },
  };
}

function elementOf({ root }: Host): AnyElement {
  return root.host as AnyElement;
}

function guestOf(host: Host): Backend {
  const backend = backendOf(host);
  return backend.customer?.guest ?? backend.personal ?? backend;
}
