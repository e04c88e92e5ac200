import { stat } from 'node:fs/promises';
import { posix } from 'node:path';
import sharp from 'sharp';
import { MEDIA } from '../../sdk/model/documents/collections.ts';
import { invalidField, StorylensError } from '../../sdk/model/errors/error.ts';
import type { Logo } from '../../sdk/model/kits/brand-kit.ts';
import type { ImageOutput, Media } from '../../sdk/model/media/media.ts';
import { msg } from '../../sdk/model/messages/message.ts';
import { HOUR_MS, SECOND_MS } from '../../sdk/model/time/durations.ts';
import { isHeic } from '../media/content-type.ts';
import { getOwnMedia, originalKey } from '../media/media-records.ts';
import { folderOf } from '../media/output-files.ts';
import { OutputFolder } from '../media/output-folder.ts';
import { bytesToOpen } from '../media/picture-memory.ts';
import type { ActorContext } from '../operations/operation.ts';
import { MemoryBusy } from '../ports/memory-budget.ts';
import type { RateLimit } from '../ports/rate-limiter.ts';
import type { Services } from '../ports/services.ts';
import { drawLogo, type LogoDrawings } from './draw-logo.ts';

const DRAWING: RateLimit = {
  name: 'logos drawn',
  allowance: 100,
  windowMs: HOUR_MS,
  refusal: msg(
    'error.limit.logos',
    'Too many logos have been sent from this network. Please try again later.',
  ),
};

const MEMORY_WAIT_MS = 20 * SECOND_MS;

export function notALogo(field: string): StorylensError {
  return invalidField(
    field,
    msg('error.kit.logoNotReady', 'The logo must be a picture that has been prepared.'),
  );
}

/** Its files lie among the upload's others, and so last exactly as long. */
export async function logoFrom(path: string, field: string, context: ActorContext): Promise<Logo> {
  const { documents, files, limiter, address, actor } = context;
  const media = await getOwnMedia(documents, path, actor);
  const { status } = media;
  if (status?.state !== 'ready' || status.kind !== 'image') throw notALogo(field);
  if (media.logo && (await files.has(files.keyAt(media.logo.iconUrl)))) return media.logo;

  await limiter.spend(DRAWING, address);
  const folder = folderOf(status, files);
  const logo = await store(await draw(media, status, context), folder, context);
  const isKept = await documents.transact(async (transaction) => {
    const latest = await transaction.get(MEDIA, media.id);
    if (latest?.generation === media.generation) transaction.set(MEDIA, { ...latest, logo });
    return latest?.outputKeys.includes(folder);
  });
  if (isKept) return logo;

  // The upload was deleted meanwhile, and nothing else would find these files.
  await files.remove(folder);
  throw notALogo(field);
}

/** From the original, because the processed picture has lost its transparency. */
function draw(media: Media, processed: ImageOutput, services: Services): Promise<LogoDrawings> {
  const { files, memory } = services;
  const key = isHeic(media.contentType) ? files.keyAt(processed.url) : originalKey(media);
  return files.withLocalFile(key, async (file) => {
    const header = await sharp(file, { limitInputPixels: false }).metadata();
    const bytes = bytesToOpen(header, (await stat(file)).size);
    const patience = AbortSignal.timeout(MEMORY_WAIT_MS);
    try {
      return await memory.use(bytes, patience, () => drawLogo(file));
    } catch (error) {
      if (!(error instanceof MemoryBusy) && error !== patience.reason) throw error;
      throw new StorylensError(
        'unavailable',
        msg('error.kit.logoBusy', 'The server is busy with other pictures. Try again in a minute.'),
      );
    }
  });
}

function store(drawings: LogoDrawings, folder: string, { files }: Services): Promise<Logo> {
  const { width, height, standsOn } = drawings;
  return files.withScratchFolder(async (scratch) => {
    const output = new OutputFolder(files, scratch, posix.basename(folder));
    const clearUrl = await output.addBytes('logo.png', drawings.clear);
    const solidUrl = await output.addBytes('logo-solid.png', drawings.solid);
    return {
      width,
      height,
      url: standsOn.light ? clearUrl : solidUrl,
      darkUrl: standsOn.dark ? clearUrl : solidUrl,
      solidUrl,
      iconUrl: await output.addBytes('logo-icon.png', drawings.icon),
    };
  });
}
