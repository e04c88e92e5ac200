import type { Widget, WidgetEvents } from '../element/widget.ts';
import { type PropertyKinds, WidgetElement } from '../element/widget-element.ts';

export type ChatDrawerEvents = WidgetEvents;

export type ChatDrawerSetting = 'host' | 'recipient';

export class ChatDrawerElement extends WidgetElement<Widget, ChatDrawerEvents> {
  static override properties: PropertyKinds = { ...WidgetElement.properties, recipient: 'text' };

  declare recipient: string;

  constructor() {
    super('');
  }

  protected async load(): Promise<() => Widget> {
    throw new Error('Not built yet.');
  }
}
