export { defineWidgets } from './define-widgets.ts';
export type { WidgetError, WidgetState } from './element/widget.ts';
export type { PlayerElement, PlayerEvents } from './player/player-element.ts';
export type { WizardElement, WizardEvents } from './wizard/wizard-element.ts';
