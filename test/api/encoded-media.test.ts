import sharp from 'sharp';
import { describe, expect, test } from 'vitest';
import { bytesOf, ffmpeg, inspectVideo, makeVideo } from '../support/media-fixtures.ts';
import { uploadAndProcess } from '../support/stories.ts';
import { serverForTests } from '../support/test-server.ts';

const server = serverForTests();
const processed = (file: File) => uploadAndProcess(server.newClient(), file);

describe('a video', () => {
  test('that is heavy gets a lighter copy of each part, and one that is light gets none', async () => {
    const noise = ['-vf', 'noise=alls=40:allf=t', '-preset', 'ultrafast'];
    const { parts } = await processed(
      await makeVideo({ seconds: 6.5, size: '396x704', options: noise }),
    );
    expect(parts.map(({ lightUrl }) => /_light_\d+_(\dof\d)/.exec(lightUrl)?.[1])).toEqual([
      '1of2',
      '2of2',
    ]);
    for (const { url, lightUrl, duration } of parts) {
      const [full, light] = [await inspectVideo(url), await inspectVideo(lightUrl)];
      expect(light.streams).toMatchObject([
        { codec_name: 'h264', height: 640, nb_frames: full.streams[0].nb_frames },
        { codec_name: 'aac' },
      ]);
      expect(Number(light.format.duration)).toBeCloseTo(duration, 1);
      expect(Number(light.format.size)).toBeLessThan(full.format.size / 2);
    }
    expect((await processed(await makeVideo())).parts[0].lightUrl).toBeUndefined();
  });

  test('of odd size, silent and a second long, gets even sides and a thumbnail', async () => {
    const video = await processed(
      await makeVideo({ size: '181x321', sound: false, name: 'clip.mkv' }),
    );
    expect(video).toMatchObject({ width: 180, height: 320, duration: 1 });
    expect(await sharp(await bytesOf(video.thumbUrl)).metadata()).toMatchObject({
      format: 'jpeg',
      width: 180,
    });
  });

  test.each(['mp4', 'mkv'])(
    'as %s, with sound that outlasts its picture, keeps all of the sound',
    async (format) => {
      const sources = ['testsrc=size=64x64:duration=3', 'sine=duration=12'].flatMap((source) => [
        '-f',
        'lavfi',
        '-i',
        source,
      ]);
      const video = await processed(await ffmpeg(`clip.${format}`, sources));
      expect([Math.round(video.duration), video.parts.length]).toEqual([12, 2]);
    },
  );

  test('that stops halfway, though its index is whole, is refused', async () => {
    const whole = await makeVideo({ seconds: 8, options: ['-movflags', '+faststart'] });
    await expect(
      processed(new File([whole.slice(0, Math.floor(whole.size / 2))], 'half.mp4')),
    ).rejects.toThrow('cut short');
  });

  test('loses its location', async () => {
    const tagged = await ffmpeg(
      'phone.mov',
      ['-c', 'copy', '-metadata', 'location=+48.8584+002.2945/'],
      await makeVideo(),
    );
    expect((await bytesOf(tagged)).includes('+48.8584')).toBe(true);
    const { url } = await processed(tagged);
    expect(JSON.stringify(await inspectVideo(url))).not.toMatch(/"location|48\.85/);
  });
});
