export interface Size {
  /**
   * The width, which for a picture or a video is in pixels.
   * @example 720
   */
  width: number;
  /**
   * The height, in the same measure.
   * @example 1280
   */
  height: number;
}

export type ImageUse = 'full' | 'thumbnail';

export const IMAGE_LIMITS = {
  full: { longestSide: 1920, unchangedBelowBytes: 900 * 1024 },
  thumbnail: { longestSide: 516, unchangedBelowBytes: 300 * 1024 },
} as const satisfies Record<ImageUse, object>;

export const PERSPECTIVE_SOURCE_SIDE = 2500;
export const JPEG_QUALITY = 0.95;
export const THUMBNAIL_SIDE = 512;

/** Scales down to a longest side, keeping the shape. Never scales up. */
export function fitWithin({ width, height }: Size, longestSide: number): Size {
  const scale = Math.min(1, longestSide / Math.max(width, height));
  return {
    width: Math.max(1, Math.round(width * scale)),
    height: Math.max(1, Math.round(height * scale)),
  };
}

export interface ImageFacts extends Size {
  bytes: number;
  /** Whether its perspective was corrected. */
  warped: boolean;
  /** Whether every browser can show its format. */
  displayable: boolean;
}

/** A small file is not encoded again, unless that would leave it oversized or unviewable. */
export function canLeaveUnchanged(image: ImageFacts, use: ImageUse): boolean {
  return (
    !image.warped &&
    image.displayable &&
    image.bytes < IMAGE_LIMITS[use].unchangedBelowBytes &&
    Math.max(image.width, image.height) <= IMAGE_LIMITS.full.longestSide
  );
}
