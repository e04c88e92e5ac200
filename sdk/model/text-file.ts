/** Reads a text file as editors save them: UTF-8, UTF-16 with a byte order mark, or Windows-1252. */
export function decodeTextFile(bytes: Uint8Array): string {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return new TextDecoder('utf-16le').decode(bytes);
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return new TextDecoder('utf-16be').decode(bytes);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    // Without `stream`, some Node releases decode this as Latin-1 and lose the curly quotes.
    return new TextDecoder('windows-1252').decode(bytes, { stream: true });
  }
}
