import { subscribe } from 'node:diagnostics_channel';
import { gunzipSync } from 'node:zlib';
import { Ajv2020 } from 'ajv/dist/2020.js';
import { afterEach, beforeAll } from 'vitest';
import { isDescriptionCurrent } from '../../scripts/reference/write-description.ts';
import { JSON_TYPE, type OpenApi } from '../../sdk/model/reference/openapi.ts';
import { readDescription } from '../../server/reference/contract-description.ts';
import { createOpenApi } from '../../server/reference/openapi.ts';

/** The reference lets results grow. Here, a field that it does not have is a leak or an omission. */
function closed(document: OpenApi): OpenApi {
  return JSON.parse(JSON.stringify(document), (_name, value) =>
    value?.type === 'object' && value.properties
      ? { additionalProperties: false, ...value }
      : value,
  );
}

/** Gives a function that says how a value departs from the schema at some keys of the document. */
export function checkerFor(document: OpenApi) {
  const ajv = new Ajv2020({
    strict: false,
    validateFormats: false,
    // These only make compiling slower.
    inlineRefs: false,
    code: { optimize: false },
  });
  ajv.addSchema(closed(document), 'openapi');

  return (keys: string[], value: unknown): string[] => {
    const pointer = keys.map((key) => encodeURIComponent(key.replaceAll('/', '~1'))).join('/');
    const validate = ajv.getSchema(`openapi#/${pointer}`);
    if (validate(value)) return [];
    const faults = validate.errors.map(({ instancePath, message, params }) =>
      [instancePath, message, params.additionalProperty].filter(Boolean).join(' '),
    );
    return [...new Set(faults)];
  };
}

let reference: { document: OpenApi; check: ReturnType<typeof checkerFor> };
const mismatches = new Set<string>();
const matched = new Set<string>();

/** Whether a result of this operation has been held to the reference, and has passed. */
export const hasCheckedResult = (operationId: string) => matched.has(operationId);

function documentedPath({ routeOptions: { url = '' }, params }) {
  return url.replace(':name', params?.name).replace(':bucket', '{bucket}').replace('*', '{path}');
}

function checkReply(request, reply, payload) {
  const [path, method] = [documentedPath(request), request.method.toLowerCase()];
  const endpoint = reference?.document.paths[path]?.[method];
  if (!endpoint || !payload?.length) return;

  const isPacked = reply.getHeader('content-encoding') === 'gzip';
  const body = JSON.parse(isPacked ? gunzipSync(payload) : payload);
  const status = endpoint.responses[reply.statusCode] ? `${reply.statusCode}` : 'default';
  const keys = ['paths', path, method, 'responses', status, 'content', JSON_TYPE, 'schema'];
  const faults = reference.check(keys, body);
  if (faults.length > 0) mismatches.add(`${endpoint.operationId}: ${faults.join('; ')}`);
  else if (status === '200') matched.add(endpoint.operationId);
}

subscribe('fastify.initialization', ({ fastify }) => {
  fastify.addHook('onSend', (request, reply, payload, done) => {
    checkReply(request, reply, payload);
    done();
  });
});

/** Fails a test during which a server in this process gave a reply that its reference does not allow. */
export function holdRepliesToReference() {
  beforeAll(async () => {
    // It is after any build. One file, run by hand after a change, need not wait for a new one.
    if (reference || !isDescriptionCurrent()) return;
    const document = createOpenApi(await readDescription(), 'http://localhost');
    reference = { document, check: checkerFor(document) };
  });
  afterEach(() => {
    const found = [...mismatches].join('\n');
    mismatches.clear();
    if (found) throw new Error(`A reply must have just the fields of its result's type.\n${found}`);
  });
}
