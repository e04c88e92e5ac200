import type { Size } from '../../../sdk/model/image-size.ts';
import { guardedInput } from './guarded-input.ts';
import { ProgramRefusal, runProgram } from './run-program.ts';

interface Stream {
  index: number;
  codec_type: string;
  codec_name?: string;
  width?: number;
  height?: number;
  sample_aspect_ratio?: string;
  avg_frame_rate?: string;
  duration?: string;
  color_transfer?: string;
  color_space?: string;
  tags?: { DURATION?: string };
  disposition?: { attached_pic?: number };
  side_data_list?: { rotation?: number }[];
}

/** The size is the displayed one: upright, with square pixels. */
export interface VideoFacts extends Size {
  videoStream: number;
  audioStream?: number;
  /** Browsers' recordings state neither of these. */
  duration?: number;
  frameRate?: number;
  /** The picture's own length, which the sound may outlast. */
  pictureDuration?: number;
  /** Some containers only estimate their length. */
  statesExactDuration: boolean;
  highDynamicRange: boolean;
  statesColourSpace: boolean;
}

export async function probe(file: string, signal: AbortSignal): Promise<VideoFacts> {
  const lines: string[] = [];
  await runProgram(
    'ffprobe',
    ['-v', 'error', '-of', 'json', '-show_streams', '-show_format', ...guardedInput(file)],
    { signal, onLine: (line) => lines.push(line) },
  );
  const report: { streams: Stream[]; format: { duration?: string; format_name: string } } =
    JSON.parse(lines.join(''));

  const video = report.streams.find(
    (stream) => stream.codec_type === 'video' && !stream.disposition?.attached_pic,
  );
  if (!video?.width || !video.height) throw new ProgramRefusal('The file has no video stream.');

  // A track without a codec name is one that this ffmpeg cannot decode.
  const audio = report.streams.find((stream) => stream.codec_type === 'audio' && stream.codec_name);
  return {
    ...displayedSize(video, { width: video.width, height: video.height }),
    videoStream: video.index,
    audioStream: audio?.index,
    duration: Number(report.format.duration) || undefined,
    pictureDuration: Number(video.duration) || parseClock(video.tags?.DURATION),
    statesExactDuration: /^(mov|matroska)/.test(report.format.format_name),
    frameRate: parseRatio(video.avg_frame_rate),
    highDynamicRange: ['arib-std-b67', 'smpte2084'].includes(video.color_transfer ?? ''),
    statesColourSpace: video.color_space !== undefined && video.color_space !== 'unknown',
  };
}

function displayedSize(stream: Stream, stored: Size): Size {
  const width = Math.round(stored.width * (parseRatio(stream.sample_aspect_ratio) ?? 1));
  const rotation = stream.side_data_list?.find((data) => data.rotation)?.rotation ?? 0;
  const onItsSide = Math.abs(Math.round(rotation)) % 180 === 90;
  return onItsSide ? { width: stored.height, height: width } : { width, height: stored.height };
}

function parseRatio(text = ''): number | undefined {
  const [numerator = 0, denominator = 0] = text.split(/[:/]/).map(Number);
  return numerator > 0 && denominator > 0 ? numerator / denominator : undefined;
}

/** Matroska gives a stream's length as `00:01:02.5`. */
function parseClock(text = ''): number | undefined {
  return text.split(':').reduce((seconds, part) => seconds * 60 + Number(part), 0) || undefined;
}
