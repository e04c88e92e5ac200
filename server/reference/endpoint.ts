import { word } from '../../sdk/model/messages/word.ts';
import { type Callers, describeCallers, needsToken } from '../../sdk/model/reference/callers.ts';
import type { CodeSample } from '../../sdk/model/reference/code-samples.ts';
import {
  type Content,
  type Endpoint,
  type Failure,
  JSON_TYPE,
  type Parameter,
  type Reply,
} from '../../sdk/model/reference/openapi.ts';
import type { Payload, Prose } from './contract-description.ts';

export const SECURITY_SCHEMES = {
  session: {
    type: 'http',
    scheme: 'bearer',
    bearerFormat: 'JWT',
    description: "A session's id token, as `signIn` and `refreshSession` give it.",
  },
  apiKey: {
    type: 'http',
    scheme: 'bearer',
    description: "An owner's API key, for a server. It is refused from a browser.",
  },
};

interface Request extends Prose, Pick<Endpoint, 'operationId' | 'requestBody'> {
  subject: string;
  callers: Callers;
  parameters?: Parameter[];
  successes: Record<string, Reply>;
  failures: Failure[];
  samples: CodeSample[];
}

/** A request that the host takes. `error` is the body of its failures. */
export function endpointOf(request: Request, error: Payload): Endpoint {
  const { operationId, subject, summary, description, callers, failures } = request;
  const whoMay = describeCallers(callers).map((sentence) => word(sentence));
  return {
    operationId,
    tags: [subject],
    summary,
    description: `${description}\n\n**Who may call it.** ${whoMay.join(' ')}`,
    security: securityFor(callers),
    parameters: [...(request.parameters ?? []), ...brandHeaderFor(callers)],
    requestBody: request.requestBody,
    responses: { ...request.successes, ...repliesFor(failures, error) },
    'x-callers': callers,
    'x-failures': failures,
    'x-codeSamples': request.samples,
  };
}

export function jsonOf({ schema, sample }: Payload): Content {
  return { [JSON_TYPE]: { schema, example: sample } };
}

/** The call protocol sends each thing as the one field of an object. */
export function wrappedIn(field: string, { schema, sample }: Payload): Payload {
  return {
    schema: { type: 'object', properties: { [field]: schema }, required: [field] },
    sample: { [field]: sample },
  };
}

function securityFor(callers: Callers): Endpoint['security'] {
  if (callers.audience === 'anybody') return [];
  const ways: Endpoint['security'] = [{ session: [] }];
  if (callers.takesKey) ways.push({ apiKey: [] });
  // That is how OpenAPI says "or nothing".
  if (!needsToken(callers)) ways.push({});
  return ways;
}

function brandHeaderFor({ roles, needsBrand }: Callers): Parameter[] {
  if (!roles) return [];
  const description = needsBrand
    ? 'The id of the brand to act for.'
    : 'The id of a brand to act for. Without it, the caller acts for themselves.';
  const schema = { type: 'string', format: 'id' };
  return [{ name: 'Storylens-Brand', in: 'header', description, required: needsBrand, schema }];
}

function repliesFor(failures: Failure[], error: Payload): Record<string, Reply> {
  const content = { [JSON_TYPE]: { schema: error.schema } };
  const replies = failures.map(({ httpStatus }) => {
    const alike = failures.filter((failure) => failure.httpStatus === httpStatus);
    const description = alike.map(({ status, when }) => `\`${status}\`: ${when}`).join('\n\n');
    return [httpStatus, { description, content }];
  });
  const description = 'Any other failure, such as a limit (429) or a fault of the server (5xx).';
  return { ...Object.fromEntries(replies), default: { description, content: jsonOf(error) } };
}
