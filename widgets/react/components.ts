import { createElement, type ReactNode } from 'react';
import { defineWidgets } from '../define-widgets.ts';
import type { PlayerElement, PlayerEvents } from '../player/player-element.ts';
import type { WizardElement, WizardEvents } from '../wizard/wizard-element.ts';
import { useProvidedClient } from './provider.ts';
import { toElementProps, type WidgetProps } from './widget-props.ts';

export type PlayerProps = WidgetProps<
  PlayerElement,
  'host' | 'story' | 'autoplay' | 'loop' | 'bundle',
  PlayerEvents
>;
export type WizardProps = WidgetProps<WizardElement, 'host' | 'story' | 'step', WizardEvents>;

function useWidget(tag: keyof HTMLElementTagNameMap, props: object): ReactNode {
  // Before the element is made, so that React sets its properties and not attributes.
  defineWidgets();
  return createElement(tag as string, { ...toElementProps(props), client: useProvidedClient() });
}

export function Player(props: PlayerProps): ReactNode {
  return useWidget('storylens-player', props);
}

export function Wizard(props: WizardProps): ReactNode {
  return useWidget('storylens-wizard', props);
}
