import type { UploadedObject } from '../../sdk/contract/media.ts';
import { clientSample, curlSample } from '../../sdk/model/reference/code-samples.ts';
import type { Schema } from '../../sdk/model/reference/json-schema.ts';
import type { Endpoint, Endpoints, Parameter, Reply } from '../../sdk/model/reference/openapi.ts';
import { UPLOADING } from '../media/upload-limits.ts';
import { callersOf } from './callers-of.ts';
import type { ContractDescription, Thrown } from './contract-description.ts';
import { endpointOf, jsonOf } from './endpoint.ts';
import { failuresOf } from './failures.ts';

const TEXT: Schema = { type: 'string' };
const BYTES: Schema = { type: 'integer', minimum: 0 };
const PATH: Schema = { type: 'string', format: 'upload-path' };
const FILE = { schema: { type: 'string', format: 'binary' } };

const BUCKET: Parameter = {
  name: 'bucket',
  in: 'path',
  description: 'Any name. There is one store, so it is only given back.',
  required: true,
  schema: TEXT,
};

const HOW_TO_UPLOAD = [
  "Stores a picture or a video under a path in the owner's folder, by Firebase Storage's protocol. Then ask `getMedia` until the file is ready, and pass its path to `saveStory`.",
  '**In one request.** Send a `multipart/related` body of two parts: some JSON, which may be `{}`, and then the file.',
  '**In pieces, so that a cut loses little.** Send no body, with `X-Goog-Upload-Protocol: resumable` and the size in `X-Goog-Upload-Header-Content-Length`. The reply has an address in `X-Goog-Upload-URL`. Post each piece there, with `X-Goog-Upload-Command: upload` and its offset, and the last with `upload, finalize`. After a cut, send `query` and go on from `X-Goog-Upload-Size-Received`. An upload stays open for a day.',
].join('\n\n');

const UPLOAD_PARAMETERS: Parameter[] = [
  BUCKET,
  {
    name: 'name',
    in: 'query',
    description:
      'The path to upload to: `story/{ownerId}/{name}`, with a file name of your choice.',
    required: true,
    schema: PATH,
  },
  {
    name: 'upload_id',
    in: 'query',
    description: 'Names an upload in pieces. `X-Goog-Upload-URL` has it already.',
    schema: TEXT,
  },
  {
    name: 'X-Goog-Upload-Protocol',
    in: 'header',
    description: 'With `resumable`, the request begins an upload in pieces.',
    schema: { type: 'string', enum: ['multipart', 'resumable'] },
  },
  {
    name: 'X-Goog-Upload-Header-Content-Length',
    in: 'header',
    description: "The whole file's size in bytes, when beginning an upload in pieces.",
    schema: BYTES,
  },
  {
    name: 'X-Goog-Upload-Command',
    in: 'header',
    description:
      'What to do: `upload`, `finalize`, both with a comma between, `query` or `cancel`.',
    schema: TEXT,
  },
  {
    name: 'X-Goog-Upload-Offset',
    in: 'header',
    description: 'Where in the file this piece begins, in bytes.',
    schema: BYTES,
  },
];

const PROGRESS_HEADERS: Reply['headers'] = {
  'X-Goog-Upload-URL': { description: 'Where to send the pieces.', schema: TEXT },
  'X-Goog-Upload-Status': {
    description: 'Where an upload in pieces stands.',
    schema: { type: 'string', enum: ['active', 'final', 'cancelled'] },
  },
  'X-Goog-Upload-Size-Received': { description: 'How many bytes have arrived.', schema: BYTES },
};

const UPLOAD_FAILURES: Thrown[] = [
  { code: 'invalid-argument', when: 'The file is empty, or larger than the quota allows.' },
  { code: 'failed-precondition', when: 'The pieces do not add up to the size that was stated.' },
  { code: 'not-found', when: 'The upload in pieces is no longer open.' },
  { code: 'resource-exhausted', when: "The day's allowance of uploads is used up." },
];

const SEND_WHOLE = [
  "-H 'Content-Type: multipart/related'",
  "-F 'metadata={};type=application/json'",
  '-F file=@poster.jpg',
];

const SEND_WITH_CLIENT = `const response = await fetch('https://example.com/poster.jpg');
const upload = await client.media.upload(await response.blob());
await upload.done;
await client.media.process(upload.path);`;

export function uploadEndpoints(contract: ContractDescription, host: string): Endpoints {
  return {
    '/v0/b/{bucket}/o': { post: uploadFile(contract, host) },
    '/v0/b/{bucket}/o/{path}': { get: getUploadedFile(contract, host) },
  };
}

function uploadFile({ operations, uploaded, error }: ContractDescription, host: string): Endpoint {
  const callers = callersOf(UPLOADING);
  const { name } = uploaded.sample as UploadedObject;
  return endpointOf(
    {
      operationId: 'uploadFile',
      subject: operations.getMedia.subject,
      summary: 'Upload a file',
      description: HOW_TO_UPLOAD,
      callers,
      parameters: UPLOAD_PARAMETERS,
      requestBody: {
        required: false,
        content: { 'multipart/related': FILE, 'application/octet-stream': FILE },
      },
      successes: {
        200: {
          description: 'The file, once it is whole. Until then, the reply has only headers.',
          headers: PROGRESS_HEADERS,
          content: jsonOf(uploaded),
        },
      },
      failures: failuresOf(callers, [], UPLOAD_FAILURES),
      samples: [
        curlSample(`/v0/b/storylens/o?name=${name}`, SEND_WHOLE, { host, callers }),
        clientSample(SEND_WITH_CLIENT, { host, callers }),
      ],
    },
    error,
  );
}

function getUploadedFile(contract: ContractDescription, host: string): Endpoint {
  const { operations, uploaded, error } = contract;
  const callers = callersOf(UPLOADING);
  const { name } = uploaded.sample as UploadedObject;
  const description = "The upload's path, with its slashes encoded.";
  return endpointOf(
    {
      operationId: 'getUploadedFile',
      subject: operations.getMedia.subject,
      summary: "Get an upload's size and type",
      description: 'Gives what `uploadFile` answered. Unlike `getMedia`, it starts no processing.',
      callers,
      parameters: [BUCKET, { name: 'path', in: 'path', description, required: true, schema: PATH }],
      successes: { 200: { description: 'The file.', content: jsonOf(uploaded) } },
      failures: failuresOf(callers, ['path'], []),
      samples: [curlSample(`/v0/b/storylens/o/${encodeURIComponent(name)}`, [], { host, callers })],
    },
    error,
  );
}
