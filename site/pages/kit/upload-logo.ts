import type { BrandKit } from 'storylens';
import { refusal } from '../../../sdk/model/errors/error.ts';
import { refuseAsPicture } from '../../../sdk/model/media/picture-refusals.ts';
import { msg } from '../../../sdk/model/messages/message.ts';
import { client } from '../../client.ts';

export type UploadedLogo = NonNullable<BrandKit['logo']>;

const SVG_SIDE = 1200;
const UNREADABLE_SVG = msg('site.kit.badSvg', 'This SVG file could not be read. Save it as a PNG.');

/** It is not resized first, which would take its transparency. */
export async function uploadLogo(file: File): Promise<UploadedLogo> {
  const upload = await client.media.upload(
    file.type === 'image/svg+xml' ? await toPng(file) : file,
    {
      defaultExtension: 'png',
    },
  );
  await upload.done;
  const { path } = upload;
  const { kind } = await client.media.process(path).catch(refuseAsPicture);
  if (kind !== 'image')
    throw refusal(msg('site.picture.isVideo', 'Choose a picture, not a video.'));
  return { ...(await client.kits.prepareLogo(path)), path };
}

/** The server opens no SVG, which can refer to other files. As a picture in a browser, it cannot. */
async function toPng(svg: File): Promise<File> {
  const picture = Object.assign(new Image(), { src: URL.createObjectURL(svg) });
  try {
    await picture.decode();
    // One that states no size has none in some browsers. The server trims what it leaves empty.
    const aspect = picture.naturalWidth / picture.naturalHeight || 1;
    const width = Math.ceil(SVG_SIDE * Math.min(1, aspect));
    const height = Math.ceil(width / aspect);
    const canvas = new OffscreenCanvas(width, height);
    canvas.getContext('2d')?.drawImage(picture, 0, 0, width, height);
    return new File([await canvas.convertToBlob()], 'logo.png', { type: 'image/png' });
  } catch {
    throw refusal(UNREADABLE_SVG);
  } finally {
    URL.revokeObjectURL(picture.src);
  }
}
