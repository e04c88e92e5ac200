import sharp, { type Raw, type Sharp } from 'sharp';
import { refusal } from '../../sdk/model/errors/error.ts';
import type { Scheme } from '../../sdk/model/kits/palette.ts';
import type { Size } from '../../sdk/model/media/image-size.ts';
import { msg } from '../../sdk/model/messages/message.ts';
import { shrink, toPixels } from '../media/pictures.ts';
import { boxOfInk, groundsOf, reachOf } from './logo-ink.ts';

/** Sharp at 64 px on a phone, and on paper. */
const LARGEST: Size = { width: 768, height: 192 };
const WORKING_SIDE = 1200;
const ICON_SIDE = 256;
/** The share of the icon's circle that a logo fills. */
const ICON_INK = 0.9;
/** Shares of a logo's shorter side. */
const PLATE = { padding: 0.14, radius: 0.2 };
const CLEAR = { r: 0, g: 0, b: 0, alpha: 0 };

export interface LogoDrawings extends Size {
  /** As it was drawn, without its empty margin. */
  clear: Buffer;
  /** On a plate that it can be seen against. */
  solid: Buffer;
  icon: Buffer;
  /** Where `clear` can be seen. */
  standsOn: Record<Scheme, boolean>;
}

type Pixels = { input: Buffer; raw: Raw };

export async function drawLogo(file: string): Promise<LogoDrawings> {
  const ink = await readInk(file);
  const { width, height } = ink.raw;
  const bitmap = { data: ink.input, width, height };
  const { standsOn, plate } = groundsOf(bitmap);
  const needsPlate = !standsOn.light || !standsOn.dark;
  const share = Math.min(1, Math.max(width, height) / (2 * reachOf(bitmap)));
  const side = Math.round(ICON_SIDE * ICON_INK * share);

  const clear = await toPng(open(ink));
  const icon = await centred(ink, { width: side, height: side }, squareOf(plate));
  return {
    width,
    height,
    standsOn,
    clear,
    solid: needsPlate ? await onPlate(ink, plate) : clear,
    icon,
  };
}

async function readInk(file: string): Promise<Pixels> {
  const picture = sharp(file, { limitInputPixels: false, failOn: 'truncated' }).autoOrient();
  const whole = await toPixels(shrink(picture, WORKING_SIDE).toColourspace('srgb').ensureAlpha());
  const box = boxOfInk({ data: whole.input, ...whole.raw });
  if (!box) throw refusal(msg('error.kit.logoEmpty', 'This picture is empty. Choose another.'));
  return toPixels(
    open(whole)
      .extract(box)
      .resize({ ...LARGEST, fit: 'inside' }),
  );
}

function onPlate(ink: Pixels, colour: string): Promise<Buffer> {
  const { width, height } = ink.raw;
  const shorter = Math.min(width, height);
  const margins = 2 * Math.floor(shorter * PLATE.padding);
  const shape = `<rect width="100%" height="100%" rx="${shorter * PLATE.radius}" fill="${colour}"/>`;
  const plate = sharp(Buffer.from(`<svg width="${width}" height="${height}">${shape}</svg>`));
  return centred(ink, { width: width - margins, height: height - margins }, plate);
}

function squareOf(background: string): Sharp {
  return sharp({ create: { width: ICON_SIDE, height: ICON_SIDE, channels: 3, background } });
}

async function centred(ink: Pixels, room: Size, ground: Sharp): Promise<Buffer> {
  const fitted = await toPixels(open(ink).resize({ ...room, fit: 'contain', background: CLEAR }));
  return toPng(ground.composite([fitted]));
}

function open({ input, raw }: Pixels): Sharp {
  return sharp(input, { raw });
}

function toPng(picture: Sharp): Promise<Buffer> {
  return picture.png({ compressionLevel: 9 }).toBuffer();
}
