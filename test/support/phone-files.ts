import sharp from 'sharp';
import { bytesOf, ffmpeg, plainPicture } from './media-fixtures.ts';

const HEVC = ['-c:v', 'libx265', '-preset', 'ultrafast', '-x265-params', 'log-level=none'];

/** The colour of `makeP3Heic`'s photo, in sRGB. The file holds 206, 55, 56. */
export const P3_RED = [224, 32, 48];

/** The colours of the left and right halves of `makeHdrClip`'s clip, on an ordinary screen. */
export const HDR_GREY = [128, 128, 128];
export const HDR_GREEN = [32, 176, 64];

/** Those two as 10-bit Y, Cb and Cr in BT.2020, as zimg converts them with white at 203 nits. */
const HDR_LEVELS = {
  'arib-std-b67': [
    [456, 512, 512],
    [515, 406, 438],
  ],
  smpte2084: [
    [429, 512, 512],
    [457, 454, 476],
  ],
};

/** As YouTube's automatic captions: "welcome aboard" from 0.2 s, and "mind the step" from 2.51 s. */
export function makeYouTubeCaptions() {
  const cue = (from: string, to: string, ...lines: string[]) =>
    [`00:00:0${from} --> 00:00:0${to} align:start position:0%`, ...lines].join('\n');
  const blocks = [
    'WEBVTT\nKind: captions\nLanguage: en',
    cue('0.200', '2.500', ' ', 'welcome<00:00:01.100><c> aboard</c>'),
    cue('2.500', '2.510', 'welcome aboard', ' '),
    cue('2.510', '5.000', 'welcome aboard', 'mind<00:00:03.200><c> the step</c>'),
  ];
  return new File([`${blocks.join('\n\n')}\n`], 'Clip.en.vtt', { type: 'text/vtt' });
}

/** As an iPhone films: 10-bit HEVC in HLG, with sound. It needs no `zscale`. */
export function makeHdrClip({
  seconds = 1,
  transfer = 'arib-std-b67' as keyof typeof HDR_LEVELS,
} = {}) {
  const [left, right] = HDR_LEVELS[transfer];
  const planes = ['lum', 'cb', 'cr'].map(
    (plane, index) => `${plane}='if(lt(X,W/2),${left[index]},${right[index]})'`,
  );
  const tags = `setparams=range=tv:colorspace=bt2020nc:color_primaries=bt2020:color_trc=${transfer}`;
  const picture = `color=size=72x128:rate=10:duration=${seconds},format=yuv420p10le`;
  return ffmpeg('IMG_0002.MOV', [
    ...['-f', 'lavfi', '-i', picture, '-f', 'lavfi', '-i', `sine=duration=${seconds}`],
    ...['-vf', `geq=${planes.join(':')},${tags}`, ...HEVC, '-tag:v', 'hvc1'],
    ...['-color_trc', transfer, '-color_primaries', 'bt2020', '-colorspace', 'bt2020nc'],
  ]);
}

/**
 * As an iPhone's photo: HEIC with a Display P3 profile. With `stated: 'by name'` it only names that
 * colour space, as cameras do. Any sharp picture with even sides can take the place of the red one.
 */
export async function makeP3Heic({
  picture = plainPicture(128, 192, `rgb(${P3_RED})`),
  stated = 'by profile' as 'by profile' | 'by name',
} = {}) {
  const png = await picture.withIccProfile('p3').png().toBuffer();
  const { width, height, icc } = await sharp(png).metadata();
  const toYuv = 'scale=out_color_matrix=bt601:out_range=pc,format=yuv420p';
  const options = ['-vf', toYuv, '-color_range', 'pc', '-colorspace', 'smpte170m', ...HEVC];
  const video = await bytesOf(await ffmpeg('frame.mp4', options, new File([png], 'frame.png')));

  // Display P3's primaries, sRGB's curve, BT.601's matrix, and the full range.
  const byName = box('colr', 'nclx', numbers(2, 12, 13, 6), numbers(1, 0x80));
  const properties = [
    boxIn(video, 'hvcC'),
    box('ispe', numbers(4, 0, width, height)),
    stated === 'by name' ? byName : box('colr', 'prof', icc),
  ];
  const heic = heif(properties, boxIn(video, 'mdat'));
  return new File([heic], 'IMG_0001.HEIC', { type: 'image/heic' });
}

/** No tool of the tests writes HEIC, so one frame of a video is put in its container here. */
function heif(properties: Buffer[], data: Buffer) {
  const version = (number: number) => numbers(1, number, 0, 0, 0);
  const head = (offset: number) =>
    Buffer.concat([
      box('ftyp', 'heic', numbers(4, 0), 'mif1heic'),
      box(
        'meta',
        version(0),
        box('hdlr', numbers(4, 0, 0), 'pict', Buffer.alloc(13)),
        box('pitm', version(0), numbers(2, 1)),
        box(
          'iloc',
          version(0),
          numbers(2, 0x4400, 1, 1, 0, 1),
          numbers(4, offset, data.length - 8),
        ),
        box('iinf', version(0), numbers(2, 1), box('infe', version(2), numbers(2, 1, 0), 'hvc1\0')),
        box(
          'iprp',
          box('ipco', ...properties),
          box('ipma', numbers(4, 0, 1), numbers(2, 1), numbers(1, 3, 0x81, 2, 3)),
        ),
      ),
    ]);
  return Buffer.concat([head(head(0).length + 8), data]);
}

function box(type: string, ...parts: (Buffer | string)[]) {
  const content = Buffer.concat([type, ...parts].map((part) => Buffer.from(part)));
  return Buffer.concat([numbers(4, content.length + 4), content]);
}

function boxIn(file: Buffer, type: string) {
  const start = file.indexOf(type) - 4;
  return file.subarray(start, start + file.readUInt32BE(start));
}

function numbers(bytesEach: number, ...values: number[]) {
  const bytes = Buffer.alloc(bytesEach * values.length);
  for (const [index, value] of values.entries())
    bytes.writeUIntBE(value, index * bytesEach, bytesEach);
  return bytes;
}
