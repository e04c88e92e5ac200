import type { Brush } from './brush.ts';

export type Face = 'Limelight' | 'Josefin Sans';

export interface Lettering {
  size: number;
  colour: string;
  face?: Face;
  spacing?: number;
  align?: CanvasTextAlign;
}

/** Sets one line of text on the baseline `y`, and returns its width. */
export function letter(brush: Brush, text: string, x: number, y: number, style: Lettering): number {
  const { size, colour, face = 'Josefin Sans', spacing = 0, align = 'center' } = style;
  const { context } = brush;
  context.font = `${size}px "${face}"`;
  context.letterSpacing = `${spacing}px`;
  context.textAlign = align;
  context.fillStyle = colour;
  // Spacing also trails the last letter, which would pull centred text to the left.
  context.fillText(text, align === 'center' ? x + spacing / 2 : x, y);
  return context.measureText(text).width;
}

export function sizeToFit({ context }: Brush, text: string, face: Face, width: number): number {
  context.font = `100px "${face}"`;
  context.letterSpacing = '0px';
  return (100 * width) / context.measureText(text).width;
}
