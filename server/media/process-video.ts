import type { VideoOutput, VideoPart } from '../../sdk/model/media.ts';
import { nextVideoPart } from '../../sdk/model/video-age.ts';
import { formatVideoName, minutesSinceEpoch, type VideoName } from '../../sdk/model/video-name.ts';
import type { TranscodedVideo, TranscodeRequest, Transcoder } from '../ports/transcoder.ts';
import type { OutputFolder } from './output-folder.ts';
import { findColour, makeThumbnail } from './pictures.ts';

export async function processVideo(
  transcoder: Transcoder,
  request: Omit<TranscodeRequest, 'folder'>,
  output: OutputFolder,
): Promise<VideoOutput> {
  const video = await transcoder.transcode({ ...request, folder: output.scratch });
  const { width, height, duration, aspect } = video;
  const stamp = { base: output.base, minutes: minutesSinceEpoch(Date.now()), part: 1 };

  const thumbnail = await makeThumbnail(video.stillFile);
  const wholeName = formatVideoName({ ...stamp, kind: 'full', total: 1 });
  const url = await output.addFile(wholeName, video.wholeFile);
  const parts = await addParts(
    video,
    { ...stamp, kind: 'story', total: video.parts.length },
    output,
  );

  return {
    kind: 'video',
    width,
    height,
    duration,
    aspect,
    url,
    parts: parts.length > 0 ? parts : [{ url, duration }],
    colour: await findColour(thumbnail),
    thumbUrl: await output.addBytes('thumbnail.jpg', thumbnail),
  };
}

/** Names the parts by the rule that leads from one to the next, so that following it works. */
async function addParts(
  video: TranscodedVideo,
  firstName: VideoName,
  output: OutputFolder,
): Promise<VideoPart[]> {
  const parts: VideoPart[] = [];
  let name: VideoName | undefined = firstName;
  for (const { file, duration } of video.parts) {
    if (!name) throw new Error('The clock went back while a video was being stored.');
    parts.push({ url: await output.addFile(formatVideoName(name), file), duration });
    name = nextVideoPart(name, Date.now());
  }
  return parts;
}
