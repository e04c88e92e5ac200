/** Files by key. Those under `media/` are public to whoever knows their address; no others are. */
export interface FileStore {
  /** Moves a local file into the store, durably. */
  put(key: string, localFile: string): Promise<void>;

  /** Lends a stored file to programs that need a path. */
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
