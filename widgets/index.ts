export type { ChatDrawerElement, ChatDrawerEvents } from './chat-drawer/chat-drawer-element.ts';
export { defineWidgets } from './define-widgets.ts';
export type { WidgetError, WidgetState } from './element/widget.ts';
export type { PlayerElement, PlayerEvents } from './player/player-element.ts';
export type { PrizeCardElement, PrizeCardEvents } from './prize-card/prize-card-element.ts';
export type { WizardElement, WizardEvents } from './wizard/wizard-element.ts';
