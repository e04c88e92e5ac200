import { sumOf } from '../model/reports/sum.ts';

/** Stored data was cut short, altered, or written in a format that this version does not read. */
export class DamagedDataError extends Error {
  override name = 'DamagedDataError';
}

export interface Format {
  /** For messages. */
  name: string;
  /** Three letters that begin the data. */
  mark: string;
  version: number;
}

/** The mark, the version, and a checksum of the rest. */
export const ENVELOPE_BYTES = 8;

export function seal(format: Format, parts: Uint8Array[]): Uint8Array<ArrayBuffer> {
  const body = join(parts);
  return join([envelopeOf(format, body), body]);
}

export function unseal(format: Format, bytes: Uint8Array): Uint8Array {
  const body = bytes?.subarray?.(ENVELOPE_BYTES);
  const intact = body && envelopeOf(format, body).every((byte, at) => bytes[at] === byte);
  if (!intact) {
    // not-a-message: it is for the programmer. The lens has words of its own.
    throw new DamagedDataError(
      `This ${format.name} is damaged, or from another version. Build it again.`,
    );
  }
  return body;
}

export function join(parts: Uint8Array[]): Uint8Array<ArrayBuffer> {
  const bytes = new Uint8Array(sumOf(parts.map(({ length }) => length)));
  let at = 0;
  for (const part of parts) {
    bytes.set(part, at);
    at += part.length;
  }
  return bytes;
}

export function viewOf(bytes: Uint8Array): DataView {
  return new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
}

function envelopeOf({ mark, version }: Format, body: Uint8Array): Uint8Array {
  const envelope = new Uint8Array(ENVELOPE_BYTES);
  envelope.set([...[...mark].map((letter) => letter.charCodeAt(0)), version]);
  viewOf(envelope).setInt32(4, checksum(body));
  return envelope;
}

/** FNV-1a. */
function checksum(bytes: Uint8Array): number {
  let hash = 0x811c9dc5 | 0;
  for (const byte of bytes) hash = Math.imul(hash ^ byte, 0x01000193);
  return hash;
}
