/** The name of an upload that follows from its content, given as a SHA-256 digest in hexadecimal. */
export function contentName(digest: string): string {
  return `sha256-${digest}`;
}

/** Whatever is sent to such a path is the same file, so the first to arrive is kept. */
export function isNamedByContent(path: string): boolean {
  return /\/sha256-[0-9a-f]{64}$/.test(path);
}
