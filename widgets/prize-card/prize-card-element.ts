import type { Widget, WidgetEvents } from '../element/widget.ts';
import { type PropertyKinds, WidgetElement } from '../element/widget-element.ts';

export type PrizeCardEvents = WidgetEvents;

export type PrizeCardSetting = 'host' | 'promotion' | 'story';

export class PrizeCardElement extends WidgetElement<Widget, PrizeCardEvents> {
  static override properties: PropertyKinds = {
    ...WidgetElement.properties,
    promotion: 'text',
    story: 'text',
  };

  declare promotion: string;
  declare story: string;

  constructor() {
    super('');
  }

  protected async load(): Promise<() => Widget> {
    throw new Error('Not built yet.');
  }
}
