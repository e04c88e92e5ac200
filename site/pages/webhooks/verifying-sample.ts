// not-a-message: it is code, and a test runs it.
export const VERIFYING_SAMPLE = {
  label: 'Node',
  source: `// npm install standardwebhooks
import { buffer } from 'node:stream/consumers';
import { Webhook } from 'standardwebhooks';

const webhook = new Webhook(process.env.STORYLENS_WEBHOOK_SECRET);

// Gives { type, timestamp, data }, or throws if the signature is wrong.
export async function readEvent(request) {
  // The signature is of the very bytes, so do not parse them first.
  return webhook.verify(await buffer(request), request.headers);
}`,
};
