import type { AnyElement, WidgetEvents, WidgetSetting, WidgetState } from '../element/widget.ts';

export interface ChatDrawerEvents extends WidgetEvents {
  open: null;
  close: null;
  unread: { count: number };
  select: { chatId: string };
}

export type ChatDrawerSetting = WidgetSetting | 'recipient' | 'chat' | 'open' | 'inline' | 'accent';

/** What to start a message with. Nothing is sent until the person sends it. */
export interface Prefill {
  message?: string;
  /** A story to attach. */
  story?: string;
  /** The printed code that led to that story, for the recipient's inbox. */
  code?: string;
  /** Whom to write to this once, in place of the element's `recipient`. */
  recipient?: string;
}

/** The element, as the code that it loads sees it. */
export interface ChatDrawerApi extends AnyElement {
  recipient: string;
  chat: string;
  open: boolean;
  inline: boolean;
  accent: string;
  readonly state: WidgetState;
  readonly unread: number;
  show(): void;
  close(): void;
}
