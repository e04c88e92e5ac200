import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import sharp from 'sharp';
import type { Input } from '../../sdk/contract/index.ts';
import { formatUploadPath } from '../../sdk/model/uploads/upload-path.ts';
import { acceptUpload } from '../media/accept-upload.ts';
import { OutputFolder } from '../media/output-folder.ts';
import { processImage } from '../media/process-image.ts';
import { callOperation } from '../operations/call-operation.ts';
import type { RequestContext } from '../operations/request-context.ts';
import { packageFile } from '../package-files.ts';
import { wholeLocalFile } from '../ports/whole-local-file.ts';
import { sampleId } from './sample-catalogue.ts';

/** That of an invented chain of cafés. */
export function sampleKit(): Input<'saveBrandKit'> {
  return JSON.parse(readFileSync(packageFile('samples', 'kit', 'kit.json'), 'utf8'));
}

/** Gives it to the owner for whom `context` acts, logo and all. Twice is as once. */
export async function applySampleKit(ownerId: string, context: RequestContext): Promise<void> {
  if ((await callOperation('getBrandKit', {}, context)).kit) return;
  const logoPath = await uploadDrawing('logo', ownerId, context);
  await callOperation('saveBrandKit', { ...sampleKit(), logoPath }, context);
}

/** Uploads one of the drawings in `samples/kit`. It is processed here, so that nothing waits for a job. */
export async function uploadDrawing(
  name: 'logo' | 'poster',
  userId: string,
  context: RequestContext,
): Promise<string> {
  const { files, memory } = context;
  const path = formatUploadPath({ folder: userId, name: `${sampleId(name)}.png` });
  await files.withScratchFolder(async (scratch) => {
    const file = join(scratch, 'upload.png');
    await sharp(packageFile('samples', 'kit', `${name}.svg`)).toFile(file);
    const output = new OutputFolder(files, scratch);
    const source = { file, contentType: 'image/png', memory, signal: new AbortController().signal };
    const status = { state: 'ready', ...(await processImage(source, output)) } as const;
    const prepared = { status, outputKey: output.key };
    const whole = await wholeLocalFile(file, files);
    await acceptUpload({ userId, path, file: whole, prepared, mayReplace: () => true }, context);
  });
  return path;
}
