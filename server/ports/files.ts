import type { Readable } from 'node:stream';

/** Files by key. Those under `media/` are public to whoever knows their address; no others are. */
export interface FileStore {
  /** Moves a local file into the store, durably. */
  put(key: string, localFile: string): Promise<void>;

  /** Lends a stored file to programs that need a path. One that is missing is `ENOENT`. */
  withLocalFile<Result>(key: string, use: (localFile: string) => Promise<Result>): Promise<Result>;

  /** Lends an empty folder, and removes it afterwards. */
  withScratchFolder<Result>(use: (folder: string) => Promise<Result>): Promise<Result>;

  /** Removes a file, or a folder of them. */
  remove(key: string): Promise<void>;

  /** Absolute, or relative to the host. */
  publicUrl(key: string): string;

  /** The key that `publicUrl` made an address from. */
  keyAt(publicUrl: string): string;
}

/** Files that arrive in pieces. The file store's `remove` discards one. */
export interface PartialFiles {
  sizeOf(key: string): Promise<number>;

  /** Drops what lies beyond `offset`, and keeps what `append` adds to the local file. */
  writeAt(key: string, offset: number, append: (localFile: string) => Promise<void>): Promise<void>;

  /** Lends all the bytes as one local file, which may be moved away. */
  withWhole<Result>(key: string, use: (localFile: string) => Promise<Result>): Promise<Result>;
}

export interface PublicFile {
  size: number;
  contentType: string;
  /** Both ends are included. */
  read(range: { start: number; end: number }): Readable;
}

export type PublicFiles = (key: string) => Promise<PublicFile | undefined>;
