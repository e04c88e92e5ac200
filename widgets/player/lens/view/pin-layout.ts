import type { Point } from '../../../../sdk/vision/geometry.ts';

export const PIN_SIDE = 44;
/** A label needs this much more room to come back than to stay, so that it does not flicker. */
const SLACK = 12;

export interface PinSpot {
  centre: Point;
  /** With its label. */
  width: number;
  isLabelled: boolean;
}

/** Which pins have room for their labels. The others show only an icon. Earlier pins come first. */
export function chooseLabelled(pins: PinSpot[]): boolean[] {
  const widths = pins.map(() => PIN_SIDE);
  return pins.map(({ centre: [x, y], width, isLabelled }, index) => {
    const slack = isLabelled ? 0 : SLACK;
    const isInTheWay = ({ centre }: PinSpot, other: number): boolean =>
      other !== index &&
      Math.abs(centre[1] - y) < PIN_SIDE + slack &&
      Math.abs(centre[0] - x) < (width + (widths[other] ?? 0)) / 2 + slack;
    if (pins.some(isInTheWay)) return false;
    widths[index] = width;
    return true;
  });
}
