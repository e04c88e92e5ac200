import type { Widget, WidgetEvents } from '../element/widget.ts';
import { type PropertyKinds, WidgetElement } from '../element/widget-element.ts';
import type { mountPrizeCard } from './mount-prize-card.tsx';
import hostStyles from './prize-card-host.css?inline';

export interface PrizeCardEvents extends WidgetEvents {
  enter: { promotionId: string; won: boolean; prizeName?: string };
}

export type PrizeCardSetting = 'host' | 'promotion' | 'story' | 'rehearse';

/**
 * Shows a promotion, takes an entry and reveals what it won.
 *
 * @tag storylens-prize-card
 * @attr {string} promotion - The promotion's id.
 * @attr {string} story - The story that the card is shown in. It is kept with the entry.
 * @attr {'win' | 'lose'} rehearse - Test mode, for the signed-in owner: that outcome, and nothing stored.
 * @fires storylens-enter - An entry was taken, and its outcome is showing.
 * @csspart card, picture, body, footer
 * @cssprop --storylens-primary, --storylens-on-primary, --storylens-font, --storylens-radius
 * @cssprop --storylens-background, --storylens-surface, --storylens-text, --storylens-muted, --storylens-border
 */
export class PrizeCardElement extends WidgetElement<Widget, PrizeCardEvents> {
  static override properties: PropertyKinds = {
    ...WidgetElement.properties,
    promotion: 'text',
    story: 'text',
    rehearse: 'text',
  };

  declare promotion: string;
  declare story: string;
  /** The story code that led here, for the owner's reports. */
  declare code?: string;
  declare rehearse: 'win' | 'lose' | '';

  constructor() {
    super(hostStyles);
  }

  protected async load(): Promise<typeof mountPrizeCard> {
    return (await import('./mount-prize-card.tsx')).mountPrizeCard;
  }
}
