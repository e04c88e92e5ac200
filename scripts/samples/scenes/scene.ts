import type { Brush } from '../canvas/brush.ts';

export type Layer = (brush: Brush) => void;

export interface Scene {
  /** From the sky to the foreground. */
  layers: Layer[];
  inks: { title: string; titleShadow: string; subtitle: string; dark: string; accent: string };
}
