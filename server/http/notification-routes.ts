import type { FastifyInstance } from 'fastify';
import type { ContextOf } from './request-context.ts';

export function addNotificationRoutes(_app: FastifyInstance, _contextOf: ContextOf): void {}
