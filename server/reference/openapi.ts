import type { OpenApi } from '../../sdk/model/reference/openapi.ts';
import { REFERENCE_PATH } from '../../sdk/model/reference/reference-paths.ts';
import { callEndpoints } from './call-endpoints.ts';
import type { ContractDescription } from './contract-description.ts';
import { SECURITY_SCHEMES } from './endpoint.ts';
import { EVENTS_SUBJECT, eventEndpoints } from './event-endpoints.ts';
import { uploadEndpoints } from './upload-endpoints.ts';

const INTRODUCTION = [
  'Each operation is a POST of `{"data": …}`, and is answered with `{"result": …}` or `{"error": …}`. An unknown field in the input is refused. A later release may add fields and kinds to a result, so ignore those that you do not know.',
  'Text in the format `id` is 32 hexadecimal characters, and a `scoped-id` is two of those joined by a dot. An `upload-path` is `story/{ownerId}/{name}`.',
].join('\n\n');

export function createOpenApi(contract: ContractDescription, host: string): OpenApi {
  const { version, subjects, events, schemas } = contract;
  const hasEvents = Object.keys(events).length > 0;
  const tags = hasEvents ? [...subjects, EVENTS_SUBJECT] : subjects;
  return {
    openapi: '3.1.0',
    info: { title: 'Storylens', version, description: INTRODUCTION },
    externalDocs: { url: host + REFERENCE_PATH },
    servers: [{ url: host }],
    tags: tags.map(({ summary, description }) => ({ name: summary, description })),
    paths: { ...uploadEndpoints(contract, host), ...callEndpoints(contract, host) },
    webhooks: eventEndpoints(events),
    components: { schemas, securitySchemes: SECURITY_SCHEMES },
  };
}
