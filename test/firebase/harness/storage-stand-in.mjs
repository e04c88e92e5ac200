import { createHash } from 'node:crypto';
import { createServer } from 'node:http';
import { buffer } from 'node:stream/consumers';

// As much of Cloud Storage's JSON interface as the adapter uses, in memory. Every bucket exists,
// but those whose name starts with "missing".

const ADDRESS = /^(\/upload\/storage\/v1)?\/b\/([^/]+)\/o(?:\/([^/]+))?$/;

const buckets = new Map();

function reply(response, status, json) {
  response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(json));
}

function notFound(response) {
  reply(response, 404, { error: { code: 404, message: 'Not Found' } });
}

/** Two parts: the metadata, and then the bytes. */
async function readUpload(request, name) {
  const boundary = `--${/boundary=(\S+)/.exec(request.headers['content-type'])[1]}`;
  const body = await buffer(request);
  const second = body.indexOf(boundary, body.indexOf(boundary) + 1);
  const start = body.indexOf('\r\n\r\n', second) + 4;
  const bytes = body.subarray(start, body.lastIndexOf(`\r\n${boundary}--`));

  const contentType = /content-type: (.*)/i.exec(body.subarray(second, start))?.[1];
  const md5Hash = createHash('md5').update(bytes).digest('base64');
  return { bytes, metadata: { name, size: `${bytes.length}`, contentType, md5Hash } };
}

function download(request, response, { bytes, metadata }) {
  const [, start, end] = /^bytes=(\d+)-(\d+)$/.exec(request.headers.range ?? '') ?? [];
  response.writeHead(start ? 206 : 200, {
    'x-goog-hash': `md5=${metadata.md5Hash}`,
    'x-goog-stored-content-encoding': 'identity',
  });
  response.end(start ? bytes.subarray(Number(start), Number(end) + 1) : bytes);
}

async function answer(request, response) {
  const { pathname, searchParams } = new URL(request.url, 'http://localhost');
  const [, isUpload, bucketName, encodedName] = ADDRESS.exec(pathname) ?? [];
  if (!bucketName || bucketName.startsWith('missing')) return notFound(response);
  const bucket = buckets.get(bucketName) ?? new Map();
  buckets.set(bucketName, bucket);

  if (isUpload) {
    const object = await readUpload(request, searchParams.get('name'));
    bucket.set(object.metadata.name, object);
    return reply(response, 200, object.metadata);
  }
  if (!encodedName) {
    const prefix = searchParams.get('prefix') ?? '';
    const names = [...bucket.keys()].filter((name) => name.startsWith(prefix)).sort();
    return reply(response, 200, { items: names.map((name) => bucket.get(name).metadata) });
  }

  const object = bucket.get(decodeURIComponent(encodedName));
  if (!object) return notFound(response);
  if (request.method === 'DELETE') {
    bucket.delete(object.metadata.name);
    return response.writeHead(204).end();
  }
  if (searchParams.get('alt') === 'media') return download(request, response, object);
  return reply(response, 200, object.metadata);
}

// A test may kill a server in the middle of an upload.
const server = createServer((request, response) =>
  answer(request, response).catch(() => response.destroy()),
);
// Never the one to close a kept connection, which a busy client may be about to use.
server.keepAliveTimeout = 0;
server.listen(Number(process.argv[2]), '127.0.0.1', () => console.log('Listening'));
