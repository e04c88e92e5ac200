import { Readable } from 'node:stream';
import type { FastifyInstance } from 'fastify';
import { EXPORT_PATH, openExport } from '../promotions/entries/export-entries.ts';
import { WORKBOOK_TYPE } from '../spreadsheets/workbook.ts';
import type { ContextOf } from './request-context.ts';

export function addPromotionRoutes(app: FastifyInstance, contextOf: ContextOf): void {
  app.get<{ Querystring: { key?: unknown } }>(EXPORT_PATH, async (request, reply) => {
    const workbook = await openExport(contextOf(request), String(request.query.key));
    return reply
      .type(WORKBOOK_TYPE)
      .header('content-disposition', 'attachment; filename="entries.xlsx"')
      .send(Readable.from(workbook, { objectMode: false }));
  });
}
