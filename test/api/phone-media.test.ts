import { readFileSync } from 'node:fs';
import sharp from 'sharp';
import { describe, expect, test } from 'vitest';
import {
  bytesOf,
  ffmpeg,
  inspectVideo,
  makePicture,
  makeVideo,
  plainPicture,
} from '../support/media-fixtures.ts';
import { uploadAndProcess } from '../support/stories.ts';
import { serverForTests } from '../support/test-server.ts';

const server = serverForTests();
const processed = (file: File) => uploadAndProcess(server.newClient(), file);

// 128 by 96, red on the left and blue on the right. No tool of the tests can write HEIC.
const HEIC = readFileSync(new URL('../support/red-and-blue.heic', import.meta.url));

/** Each corner's strongest channel, clockwise from the top left; `w` is white. */
async function cornersOf(url: string) {
  const { data } = await sharp(await bytesOf(url))
    .resize(8, 8, { fit: 'fill' })
    .removeAlpha()
    .raw()
    .toBuffer({ resolveWithObject: true });
  const letterAt = (pixel: number) => {
    const channels = [...data.subarray(pixel * 3, pixel * 3 + 3)];
    return Math.min(...channels) > 200 ? 'w' : 'rgb'[channels.indexOf(Math.max(...channels))];
  };
  return [0, 7, 63, 56].map(letterAt).join('');
}

/** Red, green, blue and white, clockwise from the top left. */
function quarters() {
  const pixels = Buffer.from([255, 0, 0, 0, 255, 0, 255, 255, 255, 0, 0, 255]);
  return sharp(pixels, { raw: { width: 2, height: 2, channels: 3 } }).resize(80, 120, {
    fit: 'fill',
    kernel: 'nearest',
  });
}

describe('a photo', () => {
  test('in HEIC is known by its content, and converted', async () => {
    const picture = await processed(new File([HEIC], 'IMG_0001', { type: 'image/unknown' }));
    expect([picture.width, picture.height, await cornersOf(picture.url)]).toEqual([
      128,
      96,
      'rbbr',
    ]);
    await expect(processed(new File([HEIC.subarray(0, 200)], 'cut.heic'))).rejects.toThrow(
      'could not be read',
    );
  });

  test.each(
    ['rgbw', 'grwb', 'bwrg', 'wbgr', 'rwbg', 'wrgb', 'bgrw', 'gbwr'].map((corners, index) => [
      index + 1,
      corners,
    ]),
  )('with orientation %i is turned once', async (orientation, corners) => {
    const { url, width } = await processed(
      await makePicture(quarters().withMetadata({ orientation }).jpeg()),
    );
    expect([await cornersOf(url), width]).toEqual([corners, orientation < 5 ? 80 : 120]);
  });

  test.each([
    ['CMYK', () => quarters().toColourspace('cmyk').jpeg()],
    ['16 bits', () => quarters().toColourspace('rgb16').tiff({ compression: 'deflate' })],
    ['AVIF', () => quarters().avif()],
  ])('in %s keeps its colours', async (_form, make) => {
    expect(await cornersOf((await processed(await makePicture(make()))).url)).toBe('rgbw');
  });

  test('that is transparent lies on white', async () => {
    const clear = plainPicture(40, 40, 'black').ensureAlpha(0).png();
    expect(await cornersOf((await processed(await makePicture(clear))).url)).toBe('wwww');
  });
});

describe('a clip', () => {
  test('that was filmed on its side has its displayed size', async () => {
    const sideways = await makeVideo({ size: '320x180' });
    // The matrix of the track header, set to a quarter turn as a phone sets it.
    const bytes = await bytesOf(sideways);
    const matrix = bytes.indexOf('tkhd') + 44;
    for (const [index, value] of [0, 0x10000, 0, -0x10000, 0].entries())
      bytes.writeInt32BE(value, matrix + index * 4);

    const video = await processed(new File([bytes], 'phone.mov'));
    const [stream] = (await inspectVideo(video.url)).streams;
    expect([stream.width, stream.height, stream.side_data_list]).toEqual([180, 320, undefined]);
  });

  test('in 10-bit HEVC HLG becomes 8-bit BT.709 H.264', async () => {
    const hdr = ['-c:v', 'libx265', '-x265-params', 'log-level=none', '-pix_fmt', 'yuv420p10le'];
    const tags = [
      '-color_trc',
      'arib-std-b67',
      '-color_primaries',
      'bt2020',
      '-colorspace',
      'bt2020nc',
    ];
    const video = await processed(await makeVideo({ name: 'hdr.mov', options: [...hdr, ...tags] }));
    expect((await inspectVideo(video.url)).streams[0]).toMatchObject({
      codec_name: 'h264',
      pix_fmt: 'yuv420p',
      color_transfer: 'bt709',
      color_primaries: 'bt709',
    });
  });

  test('in HLG shows mid-grey as mid-grey, and a saturated colour as saturated', async () => {
    const toHlg =
      'zscale=tin=bt709:pin=bt709:min=170m:t=arib-std-b67:p=bt2020:m=bt2020nc:npl=203,format=yuv420p10le';
    const clip = await ffmpeg('hlg.mov', [
      ...['-f', 'lavfi', '-i', 'color=0x808080:64x64:d=1,drawbox=32:0:32:64:0x20b040:fill'],
      ...['-vf', toHlg, '-c:v', 'libx265', '-x265-params', 'log-level=none'],
      ...['-color_trc', 'arib-std-b67', '-color_primaries', 'bt2020', '-colorspace', 'bt2020nc'],
    ]);
    const thumbnail = sharp(await bytesOf((await processed(clip)).thumbUrl));
    const row = await thumbnail.resize(8, 1, { fit: 'fill' }).raw().toBuffer();
    const errors = [128, 128, 128, 0x20, 0xb0, 0x40].map((level, at) =>
      Math.abs(row.at(at < 3 ? at : at - 6) - level),
    );
    expect(Math.max(...errors)).toBeLessThan(10);
  });

  test('with a second sound track that cannot be decoded keeps the first', async () => {
    const tracks = [
      '-map',
      '0:v',
      '-map',
      '0:a',
      '-map',
      '0:a',
      '-c',
      'copy',
      '-c:a:1',
      'pcm_s16le',
    ];
    const bytes = await bytesOf(await ffmpeg('two.mov', tracks, await makeVideo()));
    bytes.write('zzzz', bytes.lastIndexOf('sowt'));
    const { streams } = await inspectVideo((await processed(new File([bytes], 'spatial.mov'))).url);
    expect(streams.map(({ codec_name }) => codec_name)).toEqual(['h264', 'aac']);
  });

  test('that a browser recorded, with no length and an uneven fast rate, is measured and capped', async () => {
    const recording = await ffmpeg('recording.webm', [
      ...[
        '-f',
        'lavfi',
        '-i',
        "testsrc=size=64x64:rate=120:duration=3,select='lt(mod(n,60),40)+gt(t,2.5)'",
      ],
      ...['-f', 'lavfi', '-i', 'sine=duration=3', '-vsync', 'vfr', '-c:v', 'libvpx', '-live', '1'],
    ]);
    const video = await processed(recording);
    const [picture, sound] = (await inspectVideo(video.url)).streams;
    expect([Math.round(video.duration), picture.avg_frame_rate]).toEqual([3, '30/1']);
    expect(Math.abs(picture.duration - sound.duration)).toBeLessThan(0.1);
  });

  test('that a browser recorded of a still scene, in one frame of no length, plays for as long as its sound', async () => {
    const recording = await ffmpeg('still.webm', [
      ...['-f', 'lavfi', '-i', 'testsrc=size=64x64:rate=1000:duration=0.001'],
      ...['-f', 'lavfi', '-i', 'sine=duration=2', '-c:v', 'libvpx', '-live', '1'],
    ]);
    expect(await processed(recording)).toMatchObject({ width: 64, duration: expect.closeTo(2, 0) });
  });

  test.each(['avi', 'wmv', 'mpg', 'flv', 'ts', 'mts'])(
    'from an older device, as .%s, is converted',
    async (extension) => {
      const video = await processed(await makeVideo({ name: `old.${extension}`, size: '176x144' }));
      expect([video.kind, video.height]).toEqual(['video', 144]);
    },
  );
});
