import { join } from 'node:path';
import { StorylensError } from '../../../sdk/model/error.ts';
import { videoMetadata, videoThumbnailTime } from '../../../sdk/model/video-metadata.ts';
import type { TranscodedVideo, TranscodeRequest, Transcoder } from '../../ports/transcoder.ts';
import { cutArguments, encodeArguments, stillArguments } from './ffmpeg-arguments.ts';
import { cutTimes } from './part-plan.ts';
import { probe, type VideoFacts } from './probe.ts';
import { ProgramRefusal, runProgram } from './run-program.ts';

const MISSING =
  'Videos cannot be added yet, because ffmpeg is not installed on this server. Install ffmpeg there and restart Storylens.';
const UNREADABLE = 'This video could not be read. It may be damaged or cut short: export it again.';

/** Containers round their length up, so a clip of exactly the limit reads a little longer. */
const LENGTH_TOLERANCE_SECONDS = 0.5;

export async function createFfmpegTranscoder(): Promise<Transcoder> {
  if (await isInstalled()) return { transcode: transcodeOrExplain };
  return {
    unavailable: MISSING,
    transcode: () => Promise.reject(new StorylensError('failed-precondition', MISSING)),
  };
}

async function isInstalled(): Promise<boolean> {
  const signal = AbortSignal.timeout(30_000);
  const checks = ['ffmpeg', 'ffprobe'].map((program) =>
    runProgram(program, ['-version'], { signal }),
  );
  return (await Promise.allSettled(checks)).every((check) => check.status === 'fulfilled');
}

async function transcodeOrExplain(request: TranscodeRequest): Promise<TranscodedVideo> {
  try {
    return await transcode(request);
  } catch (error) {
    if (!(error instanceof ProgramRefusal)) throw error;
    throw Object.assign(new StorylensError('invalid-argument', UNREADABLE), { cause: error });
  }
}

async function transcode(request: TranscodeRequest): Promise<TranscodedVideo> {
  const { folder, maxSeconds, signal } = request;
  const wholeFile = join(folder, 'whole.mp4');
  const source = await encode(request, wholeFile);

  const { duration = 0, pictureDuration = duration, ...size } = await probe(wholeFile, signal);
  assertShortEnough(duration, maxSeconds);
  assertWhole(source, duration);

  const stillFile = join(folder, 'still.png');
  await runProgram(
    'ffmpeg',
    stillArguments(wholeFile, videoThumbnailTime(pictureDuration), stillFile),
    {
      signal,
    },
  );

  const parts = await cut(wholeFile, cutTimes(pictureDuration), duration, request);
  return { ...videoMetadata(size, duration), wholeFile, parts, stillFile };
}

async function encode(request: TranscodeRequest, output: string): Promise<VideoFacts> {
  const { source, maxSeconds, signal, onProgress } = request;
  const facts = await probe(source, signal);
  assertShortEnough(facts.duration ?? 0, maxSeconds);

  // A file may state no length, or a false one, so the encoder stops just past the limit.
  await runProgram('ffmpeg', encodeArguments(source, facts, maxSeconds + 1, output), {
    signal,
    onLine(line) {
      const microseconds = /^out_time_us=(\d+)$/.exec(line)?.[1];
      if (!microseconds || !facts.duration) return;
      onProgress(Math.min(1, Number(microseconds) / 1e6 / facts.duration));
    },
  });
  return facts;
}

async function cut(
  wholeFile: string,
  cuts: number[],
  duration: number,
  { folder, signal }: TranscodeRequest,
): Promise<TranscodedVideo['parts']> {
  if (cuts.length === 0) return [];

  const pattern = join(folder.replaceAll('%', '%%'), 'part-%d.mp4');
  await runProgram('ffmpeg', cutArguments(wholeFile, cuts, pattern), { signal });

  return [0, ...cuts].map((start, index) => ({
    file: join(folder, `part-${index + 1}.mp4`),
    duration: Number(((cuts[index] ?? duration) - start).toFixed(3)),
  }));
}

function assertShortEnough(duration: number, maxSeconds: number): void {
  if (duration <= maxSeconds + LENGTH_TOLERANCE_SECONDS) return;
  throw new StorylensError(
    'invalid-argument',
    `This video is longer than the limit of ${maxSeconds / 60} minutes. Trim it and add it again.`,
  );
}

/** ffmpeg converts what there is of a file that was cut short, and calls that success. */
function assertWhole({ duration = 0, statesExactDuration }: VideoFacts, converted: number): void {
  const isCutShort = statesExactDuration && duration - converted > Math.max(1, duration / 10);
  if (isCutShort) throw new ProgramRefusal(`Only ${converted} s of ${duration} s could be read.`);
}
