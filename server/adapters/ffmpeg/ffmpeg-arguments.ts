import { fitWithin, type Size } from '../../../sdk/model/image-size.ts';
import { guardedInput } from './guarded-input.ts';
import { KEY_FRAME_SECONDS } from './part-plan.ts';
import type { VideoFacts } from './probe.ts';

const LONGEST_SIDE = 1280;
const LIGHT_LONGEST_SIDE = 640;
const MAX_FRAME_RATE = 30;

/** An option and its value, or a few that belong together. */
type Options = (string | number)[][];

function toArguments(options: Options): string[] {
  return ['-nostdin', '-y', '-v', 'error', '-progress', 'pipe:1', ...options.flat().map(String)];
}

/** H.264 and AAC that every browser plays, with none of the source's tags, so no location. */
export function encodeArguments(
  source: string,
  facts: VideoFacts,
  stopAfterSeconds: number,
  output: string,
): string[] {
  return toArguments([
    guardedInput(source),
    ['-t', stopAfterSeconds],
    ['-map_metadata', -1, '-map_chapters', -1],
    ['-map', `0:${facts.videoStream}`],
    ['-vf', videoFilters(facts).join()],
    ...h264Options(23, '2500k'),
    ...audioOptions(facts),
    ['-movflags', '+faststart', output],
  ]);
}

/** A smaller copy of what `encodeArguments` made, with its key frames in the same places. */
export function lightArguments(whole: string, size: Size, output: string): string[] {
  const { width, height } = evenSize(fitWithin(size, LIGHT_LONGEST_SIDE));
  return toArguments([
    ['-i', whole, '-vf', `scale=${width}:${height}`],
    ...h264Options(27, '500k'),
    ['-c:a', 'copy', '-movflags', '+faststart', output],
  ]);
}

function h264Options(rateFactor: number, topRate: string): Options {
  return [
    ['-c:v', 'libx264', '-preset', 'veryfast', '-profile:v', 'high'],
    ['-crf', rateFactor, '-maxrate', topRate, '-bufsize', topRate],
    // With reordered frames, each cut would drop a moment of sound.
    ['-bf', 0],
    ['-colorspace', 'bt709', '-color_primaries', 'bt709', '-color_trc', 'bt709'],
    ['-force_key_frames', `expr:gte(t,n_forced*${KEY_FRAME_SECONDS})`],
  ];
}

export function cutArguments(whole: string, cuts: number[], outputPattern: string): string[] {
  return toArguments([
    ['-i', whole, '-c', 'copy'],
    // The audio encoder's lead-in would otherwise push the first frame past zero.
    ['-avoid_negative_ts', 'disabled'],
    ['-f', 'segment', '-segment_times', cuts.join(), '-segment_time_delta', 0.05],
    ['-reset_timestamps', 1, '-segment_start_number', 1],
    ['-segment_format_options', 'movflags=+faststart', outputPattern],
  ]);
}

export function stillArguments(whole: string, seconds: number, output: string): string[] {
  return toArguments([
    ['-ss', seconds, '-i', whole],
    ['-frames:v', 1, '-update', 1, output],
  ]);
}

function audioOptions({ audioStream }: VideoFacts): Options {
  if (audioStream === undefined) return [];
  return [
    ['-map', `0:${audioStream}`],
    // Fills gaps in a recording, so that the sound stays in step with the picture.
    ['-af', 'aresample=48000:async=1:first_pts=0'],
    ['-c:a', 'aac', '-b:a', '96k', '-ac', 2],
  ];
}

function videoFilters(facts: VideoFacts): string[] {
  const { width, height } = evenSize(fitWithin(facts, LONGEST_SIDE));
  const frameRate = Math.max(1, Math.min(MAX_FRAME_RATE, facts.frameRate ?? MAX_FRAME_RATE));
  const scale = `scale=${width}:${height}`;
  const picture = facts.highDynamicRange ? [scale, ...TONE_MAP] : [`${scale}:${toBt709(facts)}`];
  return [
    ...giveLastFrameALength(facts),
    `fps=${frameRate}:start_time=0`,
    ...holdLastFrame(facts),
    ...picture,
    'setsar=1',
    'format=yuv420p',
  ];
}

/** A browser's frames state no length, so the last is dropped. A still scene may have no other. */
function giveLastFrameALength({ pictureDuration }: VideoFacts): string[] {
  return pictureDuration === undefined ? ['tpad=stop_mode=clone:stop_duration=0.05'] : [];
}

/** Where the sound outlasts the picture, there would be no frame to cut at. */
function holdLastFrame({ duration = 0, pictureDuration = duration }: VideoFacts): string[] {
  const shortfall = duration - pictureDuration;
  return shortfall > 0.1 ? [`tpad=stop_mode=clone:stop_duration=${shortfall.toFixed(3)}`] : [];
}

const TONE_MAP = [
  'zscale=transfer=linear:npl=203',
  'format=gbrpf32le',
  'zscale=primaries=bt709',
  'tonemap=mobius:desat=0',
  'zscale=transfer=bt709:matrix=bt709:range=limited',
];

/** Players take a large video that states no colour space as BT.709; ffmpeg would not. */
function toBt709({ statesColourSpace, width, height }: VideoFacts): string {
  const assumeBt709 = !statesColourSpace && Math.min(width, height) >= 720;
  return `in_color_matrix=${assumeBt709 ? 'bt709' : 'auto'}:out_color_matrix=bt709:out_range=tv`;
}

function evenSize({ width, height }: Size): Size {
  const even = (side: number): number => Math.max(2, side - (side % 2));
  return { width: even(width), height: even(height) };
}
