import type { ComponentType } from 'react';
import type { Backend } from '../../sdk/backend/backend.ts';
import type { Translate } from '../labels/translate.ts';
import type { LoadedState, Screen } from './card-state.ts';
import type { PrizeGame } from './prize-game.ts';

export interface ScreenProps {
  state: LoadedState;
  game: PrizeGame;
  backend: Backend;
}

export type ScreenView = ComponentType<ScreenProps & { t: Translate }>;

export type Screens = Partial<Record<Screen, ScreenView>>;
