import type { Client } from '../../sdk/client.ts';
import type { ErrorCode } from '../../sdk/model/errors/error.ts';
import type { Labels } from '../labels/labels.ts';

export interface WidgetError {
  code: ErrorCode;
  message: string;
}

/** Each event's name, without its `storylens-` prefix, and its `detail`. */
export interface WidgetEvents {
  ready: null;
  error: WidgetError;
  refused: WidgetError & { reasonId: string };
}

export type WidgetState = 'loading' | 'ready' | 'error';
export type Theme = 'light' | 'dark';
export type Tracking = 'on' | 'off';

/** What a page can set on every element. */
export type WidgetSetting = 'host' | 'theme' | 'tracking' | 'locale' | 'labels' | 'customerToken';

export interface AnyElement extends HTMLElement {
  host: string;
  client: Client | undefined;
  theme: Theme | '';
  tracking: Tracking | '';
  locale: string;
  labels: Labels | undefined;
  customerToken: string;
  /** Has it update its widget. */
  attributeChangedCallback(): void;
}

/** What an element lends to the code that it loads. */
export interface WidgetHost<Events> {
  readonly root: ShadowRoot;
  /** Aborts when the element leaves the page. Every listener and timer ends with it. */
  readonly signal: AbortSignal;
  /** The rules that give the element its size. */
  readonly styles: string;
  /**
   * The client that the page supplied, or else the address of the server. To deal with an owner as
   * their customer, if the page has one, give their id or one that starts with it. `''` is any owner.
   */
  server(ownerId?: string): Pick<Client, 'backend'> | string;
  addStyles(css: string): void;
  setState(state: 'loading' | 'ready'): void;
  setError(error: WidgetError): void;
  /** False if the event could be cancelled, and was. */
  emit<Name extends keyof Events & string>(
    name: Name,
    detail: Events[Name],
    cancelable?: boolean,
  ): boolean;
}

export interface Widget {
  /** Brings the widget in step with its element's attributes and properties. */
  update(): void;
}

declare global {
  /** What a page may define, for all of its widgets. They only read it. */
  var storylens: { labels?: Labels } | undefined;
}
