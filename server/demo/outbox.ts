import type { FastifyInstance } from 'fastify';
import type { Sender } from '../ports/messenger.ts';
import { type Kept, type OutboxView, outboxPage, PAGE_POLICY } from './outbox-page.ts';

export const OUTBOX_PATH = '/dev/outbox';

const MOST_MESSAGES = 5000;
/** Only these keep their HTML, because programs ask for the whole list again and again. */
const MESSAGES_ON_PAGE = 50;

/** Stands in for the channels that the demo has no settings for. It forgets on a restart. */
export class Outbox {
  #messages: Kept[] = [];
  #count = 0;

  readonly send: Sender = async ({ to, subject = '', text, html, senderName, replyTo }) => {
    const [id, time] = [++this.#count, Date.now()];
    this.#messages = [
      ...this.#messages.slice(1 - MOST_MESSAGES),
      { id, to, subject, text, time, senderName, replyTo, html },
    ];
    const offPage = this.#messages.at(-1 - MESSAGES_ON_PAGE);
    if (offPage) offPage.html = undefined;
  };

  addRoutes(app: FastifyInstance): void {
    app.get<{ Querystring: OutboxView & { to?: string } }>(OUTBOX_PATH, (request, reply) => {
      const { to, ...view } = request.query;
      reply.header('cache-control', 'no-store');
      if (!request.headers.accept?.includes('text/html')) {
        return reply.send(this.#messages.filter((message) => !to || message.to === to));
      }
      return reply
        .type('text/html; charset=utf-8')
        .header('content-security-policy', PAGE_POLICY)
        .send(outboxPage(this.#messages.slice(-MESSAGES_ON_PAGE).reverse(), view));
    });
  }
}
