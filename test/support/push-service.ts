import { createDecipheriv, createECDH, type ECDH, hkdfSync, randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';

/** A subscription as a browser makes it, with the key that only the browser has. */
export function newSubscription(endpoint: string) {
  const curve = createECDH('prime256v1');
  const auth = randomBytes(16);
  const keys = { p256dh: curve.generateKeys('base64url'), auth: auth.toString('base64url') };
  return { address: { endpoint, keys }, open: (body: Buffer) => decrypt(body, curve, auth) };
}

/** RFC 8291, for a message of one record. */
function decrypt(body: Buffer, curve: ECDH, auth: Buffer) {
  const [salt, senderKey, sealed] = [
    body.subarray(0, 16),
    body.subarray(21, 86),
    body.subarray(86),
  ];
  const info = Buffer.concat([Buffer.from('WebPush: info\0'), curve.getPublicKey(), senderKey]);
  const secret = Buffer.from(hkdfSync('sha256', curve.computeSecret(senderKey), auth, info, 32));
  const derive = (name: string, length: number) =>
    Buffer.from(hkdfSync('sha256', secret, salt, `Content-Encoding: ${name}\0`, length));

  const decipher = createDecipheriv('aes-128-gcm', derive('aes128gcm', 16), derive('nonce', 12));
  decipher.setAuthTag(sealed.subarray(-16));
  const padded = Buffer.concat([decipher.update(sealed.subarray(0, -16)), decipher.final()]);
  return JSON.parse(padded.subarray(0, padded.lastIndexOf(2)).toString());
}

/** Stands in for a push service, on loopback. */
export async function startPushService() {
  const devices = [];
  const server = createServer(async (request, response) => {
    const device = devices[Number(request.url.slice(1))];
    device.headers = request.headers;
    device.notices.push(device.open(Buffer.concat(await request.toArray())));
    response.writeHead(device.status, device.replyHeaders).end();
  }).listen(0, '127.0.0.1');
  // Never the one to close a kept connection, which a busy client may be about to use.
  server.keepAliveTimeout = 0;
  await once(server, 'listening');
  const origin = `http://127.0.0.1:${server.address().port}`;

  return {
    origin,
    /** `notices` fills with what is sent to it. */
    newDevice(status = 201, replyHeaders = {}) {
      const subscription = newSubscription(`${origin}/${devices.length}`);
      devices.push({ ...subscription, status, replyHeaders, notices: [] });
      return devices.at(-1);
    },
    close: () => server.close().closeAllConnections(),
  };
}
