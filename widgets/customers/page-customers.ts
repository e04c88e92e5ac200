import type { Backend } from '../../sdk/backend/backend.ts';
import { perBackend } from '../../sdk/backend/per-backend.ts';
import { type CustomerBackend, customerBackend } from '../../sdk/customers/customer-backend.ts';
import type { StorylensError } from '../../sdk/model/errors/error.ts';

/** An element, as far as tokens go. */
export interface Holder {
  onRefused(error: StorylensError): void;
}

interface Given {
  guest: Backend;
  token: string;
  backend: CustomerBackend;
}

/** Who deals with one owner. It is a new object whenever that is another person. */
export interface Visitor {
  backend: Backend;
}

/**
 * Who the page's visitor is to each owner. A token on any element counts for the whole page, and the
 * latest change stands. It has no DOM.
 */
export class PageCustomers {
  readonly #given = new Map<Holder, Given>();
  readonly #visitorsOn = perBackend(() => new Map<string, Visitor>());

  constructor(private readonly onChange: () => void) {}

  /** Nothing if that owner has never had a customer here. With an empty id, any owner's will do. */
  visitorOf(guest: Backend, ownerId: string): Visitor | undefined {
    const visitors = this.#visitorsOn(guest);
    if (ownerId) return visitors.get(ownerId);
    const all = [...visitors.values()];
    return all.find(({ backend }) => backend.customer) ?? all[0];
  }

  /** Says which token an element has now. An empty one logs out the customer of its last. */
  give(holder: Holder, guest: Backend, token: string): void {
    const before = this.#given.get(holder);
    if (before?.token === token && before.guest === guest) return;

    const backend = token ? customerBackend(guest, token) : undefined;
    if (backend) this.#given.set(holder, { guest, token, backend });
    else this.#given.delete(holder);

    if (backend) this.#logIn(guest, backend);
    if (before?.backend !== backend) before?.backend.customer.end();
  }

  /** For an element that has left the page. Its customer stays while another has their token. */
  release(holder: Holder): void {
    const backend = this.#given.get(holder)?.backend;
    this.#given.delete(holder);
    if (backend && this.#holdersOf(backend).length === 0) backend.customer.end();
  }

  #logIn(guest: Backend, backend: CustomerBackend): void {
    const { customer, subject } = backend;
    const visitors = this.#visitorsOn(guest);
    const former = visitors.get(subject.ownerId)?.backend;
    if (former === backend) return;

    visitors.set(subject.ownerId, { backend });
    former?.customer?.end();
    customer.ended.addEventListener('abort', () => this.#onEnded(guest, backend));
    // At once, so that a bad token is reported. A widget that needs the session tries again itself.
    backend.identity().catch(() => undefined);
    this.onChange();
  }

  #onEnded(guest: Backend, backend: CustomerBackend): void {
    const { customer, subject } = backend;
    const visitors = this.#visitorsOn(guest);
    if (visitors.get(subject.ownerId)?.backend === backend) {
      // A copy has the guest's session, but not what was being typed before the customer logged in.
      visitors.set(subject.ownerId, { backend: { ...guest } });
      this.onChange();
    }
    if (!customer.refusal) return;
    for (const holder of this.#holdersOf(backend)) holder.onRefused(customer.refusal);
  }

  #holdersOf(backend: CustomerBackend): Holder[] {
    return [...this.#given].filter(([, given]) => given.backend === backend).map(([one]) => one);
  }
}
