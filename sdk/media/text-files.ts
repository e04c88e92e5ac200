import type { Backend } from '../backend/backend.ts';
import { call } from '../backend/call.ts';
import { decodeTextFile, ENCODING_SAMPLE_BYTES } from '../model/text-file.ts';

/** The server tells the encoding, because a good detector weighs more than all the widgets. */
export async function readTextFile(backend: Backend, file: Blob): Promise<string | undefined> {
  const bytes = new Uint8Array(await file.arrayBuffer());
  const sample = Array.from(bytes.subarray(0, ENCODING_SAMPLE_BYTES), (byte) =>
    String.fromCharCode(byte),
  );
  const { encoding } = await call(backend, 'guessEncoding', { sample: btoa(sample.join('')) });
  return decodeTextFile(bytes, encoding);
}
