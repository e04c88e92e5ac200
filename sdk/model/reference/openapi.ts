import type { Callers } from './callers.ts';
import type { CodeSample } from './code-samples.ts';
import type { NamedSchemas, Schema } from './json-schema.ts';

export const OPENAPI_PATH = '/api/openapi.json';

export const JSON_TYPE = 'application/json';

export type Content = Record<string, { schema: Schema; example?: unknown }>;

export interface Parameter {
  name: string;
  in: 'path' | 'query' | 'header';
  description?: string;
  required?: boolean;
  schema: Schema;
}

export interface Reply {
  description: string;
  headers?: Record<string, { description: string; schema: Schema }>;
  content?: Content;
}

/** One way in which an operation can fail. */
export interface Failure {
  httpStatus: number;
  /** As an error's `status` has it. */
  status: string;
  when: string;
}

/** What OpenAPI calls an operation: a request that the host takes, or one that it sends. */
export interface Endpoint {
  operationId: string;
  tags: [subject: string];
  summary: string;
  /** Where there are `x-callers`, its last paragraph says the same in English. */
  description: string;
  security: Record<string, []>[];
  parameters: Parameter[];
  requestBody?: { required: boolean; content: Content };
  responses: Record<string, Reply>;
  'x-callers'?: Callers;
  'x-failures'?: Failure[];
  'x-codeSamples'?: CodeSample[];
}

export type Endpoints = Record<string, { get?: Endpoint; post?: Endpoint }>;

/** The host's description of its API, in OpenAPI 3.1. */
export interface OpenApi {
  openapi: string;
  info: { title: string; version: string; description: string };
  externalDocs: { url: string };
  servers: { url: string }[];
  tags: { name: string; description: string }[];
  paths: Endpoints;
  webhooks: Endpoints;
  components: { schemas: NamedSchemas; securitySchemes: Record<string, object> };
}
