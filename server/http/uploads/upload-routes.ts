import { Readable } from 'node:stream';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import type { UploadedObject } from '../../../sdk/contract/media.ts';
import { invalidField } from '../../../sdk/model/errors/error.ts';
import type { Media } from '../../../sdk/model/media/media.ts';
import { msg } from '../../../sdk/model/messages/message.ts';
import { admitActor } from '../../accounts/actor.ts';
import { getOwnMedia } from '../../media/media-records.ts';
import { assertMayUploadTo, UPLOADING } from '../../media/upload-limits.ts';
import type { ActorContext } from '../../operations/operation.ts';
import type { PartialFiles } from '../../ports/files.ts';
import type { ContextOf } from '../request-context.ts';
import { receiveMultipart } from './multipart-upload.ts';
import { ResumableUploads, type UploadStep } from './resumable-uploads.ts';

interface UploadRoute {
  /** Absent if the request has none. */
  Body?: Readable;
  Params: { bucket: string; '*'?: string };
  Querystring: { name?: unknown; upload_id?: unknown };
}

type UploadRequest = FastifyRequest<UploadRoute>;

/** The Firebase Storage protocol. There is one store, so the bucket's name is only echoed. */
export function addUploadRoutes(
  app: FastifyInstance,
  contextOf: ContextOf,
  partialFiles: PartialFiles,
): void {
  const uploads = new ResumableUploads(partialFiles);

  async function admit(request: FastifyRequest): Promise<ActorContext> {
    const context = contextOf(request);
    return { ...context, actor: await admitActor(context, UPLOADING.access, UPLOADING.action) };
  }

  app.register(async (scope) => {
    // Bodies stream to disk, whatever they say they are.
    scope.removeAllContentTypeParsers();
    scope.addContentTypeParser('*', (_request, body, done) => done(null, body));

    scope.post<UploadRoute>('/v0/b/:bucket/o', async (request, reply) => {
      const context = await admit(request);
      const handle = request.query.upload_id === undefined ? begin : advance;
      return handle(request, reply, uploads, context);
    });

    scope.get<UploadRoute>('/v0/b/:bucket/o/*', async (request) => {
      const { documents, actor } = await admit(request);
      return describe(await getOwnMedia(documents, request.params['*'] ?? '', actor), request);
    });
  });
}

async function begin(
  request: UploadRequest,
  reply: FastifyReply,
  uploads: ResumableUploads,
  context: ActorContext,
): Promise<FastifyReply> {
  const path = String(request.query.name ?? '');
  await assertMayUploadTo(path, context);

  if (request.headers['x-goog-upload-protocol'] !== 'resumable') {
    const media = await receiveMultipart(bodyOf(request), request.headers, path, context);
    return reply.send(describe(media, request));
  }

  const size = byteCount(request, 'X-Goog-Upload-Header-Content-Length');
  const query = new URLSearchParams({
    name: path,
    upload_id: await uploads.start(path, size, context),
  });
  const bucket = encodeURIComponent(request.params.bucket);
  return reply
    .header('x-goog-upload-url', `${context.host}/v0/b/${bucket}/o?${query}`)
    .header('x-goog-upload-status', 'active')
    .send();
}

async function advance(
  request: UploadRequest,
  reply: FastifyReply,
  uploads: ResumableUploads,
  context: ActorContext,
): Promise<FastifyReply> {
  const progress = await uploads.advance(String(request.query.upload_id), stepOf(request), context);
  return reply
    .header('x-goog-upload-status', progress.status)
    .header('x-goog-upload-size-received', progress.received)
    .send(progress.media && describe(progress.media, request));
}

function stepOf(request: UploadRequest): UploadStep {
  const commands = String(request.headers['x-goog-upload-command']).split(/\s*,\s*/);
  if (!commands.every((command) => ['upload', 'finalize', 'query', 'cancel'].includes(command))) {
    throw invalidField(
      'X-Goog-Upload-Command',
      msg('error.upload.badCommand', 'Must be upload, finalize, query or cancel.'),
    );
  }
  return {
    finalize: commands.includes('finalize'),
    cancel: commands.includes('cancel'),
    chunk: commands.includes('upload')
      ? { offset: byteCount(request, 'X-Goog-Upload-Offset'), body: bodyOf(request) }
      : undefined,
  };
}

function bodyOf({ body }: UploadRequest): Readable {
  return body ?? Readable.from([]);
}

function byteCount(request: UploadRequest, header: string): number {
  const value = String(request.headers[header.toLowerCase()]);
  if (!/^\d{1,15}$/.test(value))
    throw invalidField(header, msg('error.upload.badByteCount', 'Must be a number of bytes.'));
  return Number(value);
}

function describe(media: Media, request: UploadRequest): UploadedObject {
  const time = new Date(media.uploadDate).toISOString();
  return {
    name: media.path,
    bucket: request.params.bucket,
    generation: String(media.uploadDate),
    size: String(media.size),
    contentType: media.contentType,
    timeCreated: time,
    updated: time,
  };
}
