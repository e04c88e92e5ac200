import type { TransferOptions } from './backend.ts';
import { forBrand } from './call.ts';
import { lost } from './reply.ts';

export interface UploadRequest extends TransferOptions {
  url: string;
  headers: Record<string, string>;
  body?: Blob;
}

export interface UploadResponse {
  status: number;
  text: string;
  header(name: string): string | null;
}

/** A transfer that has not moved for this long is given up, so that it can be tried again. */
const STALL_MS = 60_000;

/** Only XMLHttpRequest tells how much of a body has left. Node and workers may lack it. */
export function sendUploadRequest(request: UploadRequest): Promise<UploadResponse> {
  const { token, brand } = request;
  const { headers } = forBrand(request, brand);
  const signed = {
    ...request,
    headers: { ...headers, ...(token && { authorization: `Firebase ${token}` }) },
  };
  const sending = 'XMLHttpRequest' in globalThis ? sendWithProgress(signed) : sendWithFetch(signed);
  return sending.catch(lost);
}

async function sendWithFetch({
  url,
  headers,
  body,
  signal,
}: UploadRequest): Promise<UploadResponse> {
  const response = await fetch(url, { method: 'POST', headers, body, signal });
  const text = await response.text();
  return { status: response.status, text, header: (name) => response.headers.get(name) };
}

function sendWithProgress({
  url,
  headers,
  body,
  signal,
  onSent,
}: UploadRequest): Promise<UploadResponse> {
  return new Promise((resolve, reject) => {
    signal?.throwIfAborted();
    const request = new XMLHttpRequest();
    const abort = (): void => request.abort();
    let stall = setTimeout(abort, STALL_MS);

    request.upload.onprogress = ({ loaded }) => {
      clearTimeout(stall);
      stall = setTimeout(abort, STALL_MS);
      onSent?.(loaded);
    };
    request.onloadend = () => {
      clearTimeout(stall);
      signal?.removeEventListener('abort', abort);
      const { status, responseText: text } = request;
      if (status === 0) reject();
      else resolve({ status, text, header: (name) => request.getResponseHeader(name) });
    };

    signal?.addEventListener('abort', abort);
    request.open('POST', url);
    for (const [name, value] of Object.entries(headers)) request.setRequestHeader(name, value);
    request.send(body);
  });
}
