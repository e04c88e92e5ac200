import type { ChatDrawerEvents, ChatDrawerSetting } from './chat-drawer/chat-drawer-api.ts';
import type { ChatDrawerElement } from './chat-drawer/chat-drawer-element.ts';
import type { PlayerEvents, PlayerSetting } from './player/player-api.ts';
import type { PlayerElement } from './player/player-element.ts';
import type { PrizeCardEvents, PrizeCardSetting } from './prize-card/prize-card-api.ts';
import type { PrizeCardElement } from './prize-card/prize-card-element.ts';
import type { StoryRowEvents, StoryRowSetting } from './story-row/story-row-api.ts';
import type { StoryRowElement } from './story-row/story-row-element.ts';
import type { WizardEvents, WizardSetting } from './wizard/wizard-api.ts';
import type { WizardElement } from './wizard/wizard-element.ts';

/** The types for plain DOM, React and Vue all follow from this. */
interface Widgets {
  'storylens-player': { setting: PlayerSetting; details: PlayerEvents };
  'storylens-story-row': { setting: StoryRowSetting; details: StoryRowEvents };
  'storylens-prize-card': { setting: PrizeCardSetting; details: PrizeCardEvents };
  'storylens-chat-drawer': { setting: ChatDrawerSetting; details: ChatDrawerEvents };
  'storylens-wizard': { setting: WizardSetting; details: WizardEvents };
}

export type WidgetTag = keyof Widgets;

export type ElementOf<Tag extends WidgetTag> = HTMLElementTagNameMap[Tag];

/** What a page can set on that element. */
export type SettingsOf<Tag extends WidgetTag> = Partial<
  Pick<ElementOf<Tag>, Extract<Widgets[Tag]['setting'] | 'client', keyof ElementOf<Tag>>>
>;

/** Each event's `detail`, by its name without the prefix. */
export type DetailsOf<Tag extends WidgetTag> = Widgets[Tag]['details'];

/** Each event, by its whole name. */
export type EventsOf<Tag extends WidgetTag> = {
  [Name in keyof DetailsOf<Tag> & string as `storylens-${Name}`]: CustomEvent<DetailsOf<Tag>[Name]>;
};

export interface StorylensEventMap
  extends EventsOf<'storylens-player'>,
    EventsOf<'storylens-story-row'>,
    EventsOf<'storylens-prize-card'>,
    EventsOf<'storylens-chat-drawer'>,
    EventsOf<'storylens-wizard'> {}

declare global {
  interface HTMLElementTagNameMap {
    'storylens-player': PlayerElement;
    'storylens-story-row': StoryRowElement;
    'storylens-prize-card': PrizeCardElement;
    'storylens-chat-drawer': ChatDrawerElement;
    'storylens-wizard': WizardElement;
  }

  // The events bubble, so any element, the document and the window can hear them.
  interface GlobalEventHandlersEventMap extends StorylensEventMap {}
}
