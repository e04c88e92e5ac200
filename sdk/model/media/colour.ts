export interface Colour {
  /** 0 to 255, as are green and blue. */
  red: number;
  green: number;
  blue: number;
  /** 0 to 100. */
  alpha: number;
}

export const OPAQUE = 100;

function clampTo(max: number, value: number): number {
  return Math.min(max, Math.max(0, Math.round(value)));
}

/** One byte per channel, red highest. Values out of range are clamped. */
export function packColour({ red, green, blue, alpha }: Colour): number {
  const bytes = [
    clampTo(255, red),
    clampTo(255, green),
    clampTo(255, blue),
    clampTo(OPAQUE, alpha),
  ];
  let packed = 0;
  for (const byte of bytes) packed = packed * 256 + byte;
  return packed;
}

export function unpackColour(packed: number): Colour {
  return {
    red: packed >>> 24,
    green: (packed >>> 16) & 255,
    blue: (packed >>> 8) & 255,
    alpha: packed & 255,
  };
}

export function colourToCss(packed: number): string {
  const { red, green, blue, alpha } = unpackColour(packed);
  return `rgb(${red} ${green} ${blue} / ${alpha}%)`;
}
