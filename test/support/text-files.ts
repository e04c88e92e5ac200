import { decodeTextFile } from '../../sdk/model/text-file.ts';
import { encodingOf } from '../../server/media/text-encoding.ts';

/** What `readTextFile` gives, without the call in the middle. */
export async function textOf(file: Blob | Uint8Array) {
  const bytes = file instanceof Blob ? new Uint8Array(await file.arrayBuffer()) : file;
  return decodeTextFile(bytes, await encodingOf(bytes));
}

/** For an encoding of one byte a letter. Node's decoder has Windows-1252 right only in a stream. */
export function encode(text: string, encoding: string) {
  const allBytes = Uint8Array.from({ length: 256 }, (_, byte) => byte);
  const letters = new TextDecoder(encoding).decode(allBytes, { stream: true });
  return Uint8Array.from(text, (letter) => letters.indexOf(letter));
}
