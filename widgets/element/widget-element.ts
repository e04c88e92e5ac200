import type { Client } from '../../sdk/client.ts';
import { adoptStyles } from './style-sheets.ts';
import type { Widget, WidgetError, WidgetEvents, WidgetHost, WidgetState } from './widget.ts';
import baseStyles from './widget-element.css?inline';

/** `text` and `flag` are attributes as well as properties. An `object` is a property only. */
export type PropertyKinds = Record<string, 'text' | 'flag' | 'object'>;

/** Lets a server import the widgets. */
const BaseElement = globalThis.HTMLElement ?? class {};

/**
 * The base of every Storylens element. It is small enough for the loader, so that an element has
 * its size, properties and methods at once, and it fetches the widget's code on first use.
 *
 * @attr {string} host - The server's address. By default, where the script came from.
 * @attr {'loading' | 'ready' | 'error'} state - Set by the element.
 * @fires storylens-ready - It has loaded and can be used.
 * @fires storylens-error - It cannot be used. `detail` has a `code` and a `message`.
 */
export abstract class WidgetElement<
  Mounted extends Widget,
  Events extends WidgetEvents,
> extends BaseElement {
  static defaultHost?: string;
  static properties: PropertyKinds = { host: 'text', client: 'object' };

  static get observedAttributes(): string[] {
    // biome-ignore lint/complexity/noThisInStatic: each subclass has properties of its own.
    return Object.keys(this.properties);
  }

  declare host: string;
  /** The client to work through, in place of one made from `host`. */
  declare client: Client | undefined;

  protected widget?: Mounted;
  readonly #root = this.attachShadow({ mode: 'open' });
  #life?: AbortController;
  #commands: ((widget: Mounted) => void)[] = [];

  /** `hostStyles` reserves the element's place before its code arrives. */
  constructor(hostStyles: string) {
    super();
    adoptStyles(this.#root, baseStyles + hostStyles);
  }

  get state(): WidgetState {
    return (this.getAttribute('state') ?? 'loading') as WidgetState;
  }

  connectedCallback(): void {
    this.#adoptEarlyProperties();
    if (this.#life) return;
    this.#life = new AbortController();
    void this.#start(this.#life.signal);
  }

  disconnectedCallback(): void {
    // A move is a removal and an insertion in one go, and should disturb nothing.
    queueMicrotask(() => {
      if (this.isConnected) return;
      this.#life?.abort();
      this.#life = undefined;
      this.widget = undefined;
    });
  }

  attributeChangedCallback(): void {
    // Later, so that several changes in a row count as one.
    queueMicrotask(() => this.widget?.update());
  }

  /** Imports the widget's code, and gives the function that mounts it. */
  protected abstract load(): Promise<(host: WidgetHost<Events>, element: this) => Mounted>;

  /** Runs a method now, or as soon as the widget's code is here. */
  protected command(run: (widget: Mounted) => void): void {
    if (!this.widget) {
      this.#commands.push(run);
      return;
    }
    this.widget.update();
    run(this.widget);
  }

  async #start(signal: AbortSignal): Promise<void> {
    const host = this.#createHost(signal);
    this.#root.replaceChildren(document.createElement('slot'));
    host.setState('loading');
    try {
      const mount = await this.load();
      if (signal.aborted) return;
      this.widget = mount(host, this);
      this.widget.update();
      for (const run of this.#commands.splice(0)) run(this.widget);
    } catch {
      if (signal.aborted) return;
      const message = 'This could not be loaded. Please try again later.';
      const note = Object.assign(document.createElement('p'), {
        className: 'unloaded',
        role: 'status',
      });
      note.append(message);
      this.#root.append(note);
      host.setError({ code: 'unavailable', message });
    }
  }

  #createHost(signal: AbortSignal): WidgetHost<Events> {
    const emit = (name: string, detail: unknown, cancelable?: boolean): boolean =>
      this.dispatchEvent(
        new CustomEvent(`storylens-${name}`, { detail, cancelable, bubbles: true, composed: true }),
      );

    return {
      root: this.#root,
      signal,
      emit,
      server: () => this.client ?? (this.host || WidgetElement.defaultHost || location.origin),
      addStyles: (css) => adoptStyles(this.#root, css),
      setState: (state) => {
        const becomesReady = state === 'ready' && this.state !== state;
        this.setAttribute('state', state);
        if (becomesReady) emit('ready', null);
      },
      setError: ({ code, message }: WidgetError) => {
        this.setAttribute('state', 'error');
        emit('error', { code, message });
      },
    };
  }

  /** A property set before the script arrived would hide the accessor of the same name. */
  #adoptEarlyProperties(): void {
    const element = this as Record<string, unknown>;
    for (const name of Object.keys(this)) {
      if (!(name in Object.getPrototypeOf(this))) continue;
      const value = element[name];
      delete element[name];
      Reflect.set(this, name, value);
    }
  }
}
