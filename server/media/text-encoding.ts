import { ENCODING_SAMPLE_BYTES, type TextEncoding } from '../../sdk/model/text/text-file.ts';
import { detect } from './chardetng.ts';

/** This keeps "Only £5" from passing for Polish. */
const WESTERN_COUNTRY = 'fr';

/** For any third encoding it says UTF-8, as which the file is then refused. */
export async function encodingOf(bytes: Uint8Array): Promise<TextEncoding> {
  const name = await detect(bytes.subarray(0, ENCODING_SAMPLE_BYTES), {
    isWhole: bytes.length < ENCODING_SAMPLE_BYTES,
    country: WESTERN_COUNTRY,
  });
  return name === 'windows-1252' ? name : 'utf-8';
}
