import { ChatDrawerElement } from './chat-drawer/chat-drawer-element.ts';
import { defineElement } from './element/define-element.ts';
import { WidgetElement } from './element/widget-element.ts';
import { PlayerElement } from './player/player-element.ts';
import { PrizeCardElement } from './prize-card/prize-card-element.ts';
import { StoryRowElement } from './story-row/story-row-element.ts';
import { WizardElement } from './wizard/wizard-element.ts';

/** Registers the elements. Calling it again, or on a server, does no harm. */
export function defineWidgets({ host }: { host?: string } = {}): void {
  WidgetElement.defaultHost ??= host;
  if (!globalThis.customElements) return;

  defineElement('storylens-player', PlayerElement);
  defineElement('storylens-story-row', StoryRowElement);
  defineElement('storylens-prize-card', PrizeCardElement);
  defineElement('storylens-chat-drawer', ChatDrawerElement);
  defineElement('storylens-wizard', WizardElement);
}
