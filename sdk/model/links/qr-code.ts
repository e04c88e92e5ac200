import { encode } from 'uqr';

export interface QrShape {
  /** Modules a side, with the clear border that readers need. */
  size: number;
  /** The dark modules, as SVG path data. */
  path: string;
}

const BEST_MASK = -1;

export function qrShape(text: string): QrShape {
  // The best mask is found with `reduce`, which Prototype.js 1.6 replaces. Any mask can be read.
  const maskPattern = Array.prototype.reduce.length > 0 ? BEST_MASK : 0;
  // Medium correction survives a crease or a drawing pin.
  const { data, size } = encode(text, { border: 4, ecc: 'M', maskPattern });
  const modules = data.flatMap((row, y) =>
    row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : '')),
  );
  return { size, path: modules.join('') };
}

/** A file for a designer to place. */
export function qrSvg(text: string): string {
  const { size, path } = qrShape(text);
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${size} ${size}" shape-rendering="crispEdges">`,
    `<rect width="${size}" height="${size}" fill="#fff"/><path d="${path}"/></svg>`,
  ].join('');
}
