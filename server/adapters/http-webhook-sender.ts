import http from 'node:http';
import https from 'node:https';
import type { TLSSocket } from 'node:tls';
import { RequestFilteringHttpsAgent } from 'request-filtering-agent';
import { SECOND_MS } from '../../sdk/model/time/durations.ts';
import { type CallFailure, WEBHOOK_LIMITS } from '../../sdk/model/webhooks/webhook.ts';
import type { WebhookSender } from '../ports/webhook-sender.ts';
import { lookupWith, type Resolve, resolveByDns, UnresolvedError } from './public-lookup.ts';

/** The guard's errors have no class or code. */
const REFUSED_BY_GUARD = /^DNS lookup .* is not allowed/;

interface SenderOptions {
  resolve?: Resolve;
  timeLimitMs?: number;
}

export function createWebhookSender({
  resolve = resolveByDns,
  timeLimitMs = WEBHOOK_LIMITS.answerSeconds * SECOND_MS,
}: SenderOptions = {}): WebhookSender {
  // It checks the very addresses that the socket is given, so a name cannot change in between.
  const guard = new RequestFilteringHttpsAgent({ lookup: lookupWith(resolve) });

  return {
    async post({ url, headers, body, isTrusted }, signal) {
      const isSecure = new URL(url).protocol === 'https:';
      if (!isSecure && !isTrusted) return { failure: 'not-allowed' };

      const agent = isTrusted ? false : guard;
      const options = { method: 'POST', headers, agent, signal };
      const request = (isSecure ? https : http).request(url, options);
      let timer: NodeJS.Timeout | undefined;
      try {
        return await new Promise((settle, reject) => {
          timer = setTimeout(() => settle({ failure: 'timeout' }), timeLimitMs);
          request.on('response', ({ statusCode }) => settle({ status: statusCode }));
          request.on('error', (error) => {
            if (signal?.aborted) reject(error);
            else settle({ failure: failureOf(error, request) });
          });
          request.end(body);
        });
      } finally {
        clearTimeout(timer);
        request.destroy();
      }
    },
  };
}

function failureOf(error: Error, { socket }: http.ClientRequest): CallFailure {
  if (REFUSED_BY_GUARD.test(error.message)) return 'not-allowed';
  if (error instanceof UnresolvedError) return 'unresolved';
  return (socket as TLSSocket | null)?.authorizationError ? 'certificate' : 'unreachable';
}
