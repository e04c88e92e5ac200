import type { Endpoint, Endpoints, Parameter } from '../../sdk/model/reference/openapi.ts';
import type { EventDescription, Payload, Prose } from './contract-description.ts';
import { jsonOf } from './endpoint.ts';

export const EVENTS_SUBJECT: Prose = {
  summary: 'Webhook events',
  description:
    "What the host posts to an owner's webhooks. Each request is signed as the Standard Webhooks specification says, so check it with one of that standard's libraries and the endpoint's signing secret. An event can come twice, and events can come in any order. One that is not answered with a 2xx status is tried again for three days.",
};

const SIGNATURE_HEADERS = Object.entries({
  'webhook-id': 'Names this event. It is the same in every attempt, so use it to skip repeats.',
  'webhook-timestamp': 'When this attempt was made, in seconds since 1970.',
  'webhook-signature': 'One or more signatures of the id, the timestamp and the body.',
}).map(
  ([name, description]): Parameter => ({
    name,
    in: 'header',
    description,
    required: true,
    schema: { type: 'string' },
  }),
);

export function eventEndpoints(events: Record<string, EventDescription>): Endpoints {
  const hooks = Object.entries(events).map(([type, event]) => [type, { post: hook(type, event) }]);
  return Object.fromEntries(hooks);
}

function hook(type: string, { summary, description, data }: EventDescription): Endpoint {
  return {
    operationId: type,
    tags: [EVENTS_SUBJECT.summary],
    summary,
    description,
    security: [],
    parameters: SIGNATURE_HEADERS,
    requestBody: { required: true, content: jsonOf(bodyOf(type, data)) },
    responses: { '2XX': { description: 'The event has arrived. Otherwise it is sent again.' } },
  };
}

function bodyOf(type: string, { schema, sample }: Payload): Payload {
  const properties = {
    type: { type: 'string', const: type, description: 'What happened.' },
    timestamp: { type: 'string', format: 'date-time', description: 'When, in ISO 8601.' },
    data: { ...schema, description: 'The particulars.' },
  };
  return {
    schema: { type: 'object', properties, required: Object.keys(properties) },
    sample: { type, timestamp: '2027-05-01T09:00:00.000Z', data: sample },
  };
}
