import type { OperationName } from '../../sdk/contract/index.ts';
import {
  callSamples,
  clientSample,
  curlSample,
  literalOf,
} from '../../sdk/model/reference/code-samples.ts';
import type { Endpoint, Endpoints, Parameter } from '../../sdk/model/reference/openapi.ts';
import { OPERATIONS } from '../operations/registry.ts';
import { callersOf } from './callers-of.ts';
import type { ContractDescription, OperationDescription, Payload } from './contract-description.ts';
import { endpointOf, jsonOf, wrappedIn } from './endpoint.ts';
import { failuresOf } from './failures.ts';

/** The operations that also answer a GET, each with the client's method that sends one. */
const CACHEABLE: Partial<Record<OperationName, string>> = {
  getStory: 'stories.get',
  getPlaylist: 'playlists.get',
};

const ETAG = { description: 'Send it back as `If-None-Match`.', schema: { type: 'string' } };

export function callEndpoints({ operations, error }: ContractDescription, host: string): Endpoints {
  const paths = Object.entries(operations).map(([name, operation]) => [
    `/api/${name}`,
    endpointsOf(name as OperationName, operation, error, host),
  ]);
  return Object.fromEntries(paths);
}

function endpointsOf(
  name: OperationName,
  { summary, description, subject, input, result, throws }: OperationDescription,
  error: Payload,
  host: string,
): { post: Endpoint; get?: Endpoint } {
  const callers = callersOf(OPERATIONS[name]);
  const sender = { host, callers };
  const fields = Object.keys(input.schema.properties ?? {});
  const shared = { subject, callers, failures: failuresOf(callers, fields, throws) };
  const success = { description: 'The result.', content: jsonOf(wrappedIn('result', result)) };

  const post = endpointOf(
    {
      ...shared,
      operationId: name,
      summary,
      description,
      requestBody: { required: true, content: jsonOf(wrappedIn('data', input)) },
      successes: { 200: success },
      samples: callSamples(name, input.sample, sender),
    },
    error,
  );
  const method = CACHEABLE[name];
  if (!method) return { post };

  const query = input.sample as Record<string, string>;
  const [id] = Object.values(query);
  const get = endpointOf(
    {
      ...shared,
      operationId: `${name}Cached`,
      summary: `${summary}, cached`,
      description: `Gives what \`${name}\` does, as a GET that needs no preflight. A browser asks again each time, with the ETag, and a shared cache may keep the reply for 30 seconds.`,
      parameters: queryOf(input),
      successes: {
        200: { ...success, headers: { ETag: ETAG } },
        304: { description: 'The result still has that ETag.' },
      },
      samples: [
        curlSample(`/api/${name}?${new URLSearchParams(query)}`, [], sender),
        clientSample(`const result = await client.${method}(${literalOf(id)});`, sender),
      ],
    },
    error,
  );
  return { post, get };
}

function queryOf({ schema: { properties = {}, required = [] } }: Payload): Parameter[] {
  return Object.entries(properties).map(([name, { description, ...schema }]) => ({
    name,
    in: 'query',
    description,
    required: required.includes(name),
    schema,
  }));
}
