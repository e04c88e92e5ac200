import { once } from 'node:events';
import { connect } from 'node:net';

const CONNECTIONS = 64;

export function requestText(url: string, path: string, headers = {}, body?: string) {
  const all = {
    host: new URL(url).host,
    ...headers,
    ...(body && { 'content-type': 'application/json', 'content-length': Buffer.byteLength(body) }),
  };
  const lines = Object.entries(all).map(([name, value]) => `${name}: ${value}\r\n`);
  return `${body ? 'POST' : 'GET'} ${path} HTTP/1.1\r\n${lines.join('')}\r\n${body ?? ''}`;
}

export async function connectTo(url: string) {
  const socket = connect(Number(new URL(url).port), '127.0.0.1').setEncoding('latin1');
  await once(socket, 'connect');
  return socket;
}

/**
 * Sends the requests over many connections, and gives how many were answered in a second. On bare
 * sockets, because an HTTP client is slower than the servers that are being compared.
 */
export async function requestsASecond(url: string, requests: string[]) {
  const sockets = await Promise.all(Array.from({ length: CONNECTIONS }, () => connectTo(url)));
  let sent = 0;

  function keepBusy(socket, done, fail) {
    let reply = '';
    const sendNext = () => (sent < requests.length ? socket.write(requests[sent++]) : done());
    socket.on('error', fail).on('data', (text) => {
      reply += text;
      const length = /content-length: (\d+)/i.exec(reply)?.[1];
      const bodyStart = reply.indexOf('\r\n\r\n') + 4;
      if (bodyStart < 4 || reply.length < bodyStart + Number(length)) return;
      if (!reply.startsWith('HTTP/1.1 200')) return fail(new Error(reply));
      reply = '';
      sendNext();
    });
    sendNext();
  }

  const start = performance.now();
  await Promise.all(sockets.map((socket) => new Promise((...ends) => keepBusy(socket, ...ends))));
  const seconds = (performance.now() - start) / 1000;
  for (const socket of sockets) socket.destroy();
  return requests.length / seconds;
}
