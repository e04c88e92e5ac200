import { createElement, type ReactNode } from 'react';
import type {
  ChatDrawerElement,
  ChatDrawerEvents,
  ChatDrawerSetting,
} from '../chat-drawer/chat-drawer-element.ts';
import { defineWidgets } from '../define-widgets.ts';
import type { PlayerElement, PlayerEvents } from '../player/player-element.ts';
import type {
  PrizeCardElement,
  PrizeCardEvents,
  PrizeCardSetting,
} from '../prize-card/prize-card-element.ts';
import type { WizardElement, WizardEvents } from '../wizard/wizard-element.ts';
import { useProvidedClient } from './provider.ts';
import { toElementProps, type WidgetProps } from './widget-props.ts';

export type PlayerProps = WidgetProps<
  PlayerElement,
  'host' | 'story' | 'code' | 'autoplay' | 'loop' | 'bundle' | 'mode' | 'world' | 'feed',
  PlayerEvents
>;
export type PrizeCardProps = WidgetProps<PrizeCardElement, PrizeCardSetting, PrizeCardEvents>;
export type ChatDrawerProps = WidgetProps<ChatDrawerElement, ChatDrawerSetting, ChatDrawerEvents>;
export type WizardProps = WidgetProps<WizardElement, 'host' | 'story' | 'step', WizardEvents>;

function useWidget(tag: keyof HTMLElementTagNameMap, props: object): ReactNode {
  // Before the element is made, so that React sets its properties and not attributes.
  defineWidgets();
  return createElement(tag as string, { ...toElementProps(props), client: useProvidedClient() });
}

export function Player(props: PlayerProps): ReactNode {
  return useWidget('storylens-player', props);
}

export function PrizeCard(props: PrizeCardProps): ReactNode {
  return useWidget('storylens-prize-card', props);
}

export function ChatDrawer(props: ChatDrawerProps): ReactNode {
  return useWidget('storylens-chat-drawer', props);
}

export function Wizard(props: WizardProps): ReactNode {
  return useWidget('storylens-wizard', props);
}
