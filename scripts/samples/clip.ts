import { execFile } from 'node:child_process';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { SAMPLE_RATE, soundtrack } from './soundtrack.ts';
import { CLIP_SECONDS, type Story } from './stories.ts';
import type { Painter } from './studio.ts';

const FRAME_RATE = 30;
const FRAME_COUNT = CLIP_SECONDS * FRAME_RATE;

const INPUTS = `-framerate ${FRAME_RATE} -i %d.png -f f32le -ar ${SAMPLE_RATE} -ac 1 -i sound.raw`;
const COLOUR = `-vf scale=out_color_matrix=bt709:out_range=tv,format=yuv420p
  -colorspace bt709 -color_primaries bt709 -color_trc bt709 -color_range tv`;
// The samples ship in the package, so each clip gets a fixed budget, spent in two passes.
const VIDEO = `-c:v libx264 -profile:v high -level 4.0 -preset veryslow -tune animation -refs 8
  -b:v 305k -g ${FRAME_COUNT} -threads 1`;
const AUDIO = '-c:a aac -b:a 40k';
const CONTAINER = '-movflags +faststart -fflags +bitexact';

async function encode(folder: string, pass: number, output: string[]): Promise<void> {
  const options = `-y ${INPUTS} ${COLOUR} ${VIDEO} ${AUDIO} -pass ${pass}`.split(/\s+/);
  await promisify(execFile)('ffmpeg', [...options, ...output], { cwd: folder });
}

export async function writeClip(paint: Painter, story: Story, file: string): Promise<void> {
  const folder = await mkdtemp(join(tmpdir(), 'storylens-clip-'));
  try {
    for (let index = 0; index < FRAME_COUNT; index++) {
      const picture = await paint({
        slug: story.slug,
        layout: 'frame',
        phase: index / FRAME_COUNT,
      });
      await writeFile(join(folder, `${index}.png`), picture);
    }
    await writeFile(join(folder, 'sound.raw'), soundtrack(story.keynote, CLIP_SECONDS));
    await encode(folder, 1, ['-f', 'null', '-']);
    await encode(folder, 2, [...CONTAINER.split(' '), file]);
  } finally {
    await rm(folder, { recursive: true });
  }
}
