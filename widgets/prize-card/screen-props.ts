import type { Backend } from '../../sdk/backend/backend.ts';
import type { LoadedState } from './card-state.ts';
import type { PrizeGame } from './prize-game.ts';

export interface ScreenProps {
  state: LoadedState;
  game: PrizeGame;
  backend: Backend;
}
