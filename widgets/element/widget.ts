import type { Client } from '../../sdk/client.ts';
import type { ErrorCode } from '../../sdk/model/error.ts';

export interface WidgetError {
  code: ErrorCode;
  message: string;
}

/** Each event's name, without its `storylens-` prefix, and its `detail`. */
export interface WidgetEvents {
  ready: null;
  error: WidgetError;
}

export type WidgetState = 'loading' | 'ready' | 'error';

/** What an element lends to the code that it loads. */
export interface WidgetHost<Events> {
  readonly root: ShadowRoot;
  /** Aborts when the element leaves the page. Every listener and timer ends with it. */
  readonly signal: AbortSignal;
  /** The client that the page supplied, or else the address of the server. */
  server(): Client | string;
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
