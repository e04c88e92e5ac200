import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { generateId } from '../../sdk/model/documents/ids.ts';
import type { FileStore } from '../ports/files.ts';

/** The public files of one run of processing. Its random name is all that keeps them private. */
export class OutputFolder {
  constructor(
    private readonly files: FileStore,
    readonly scratch: string,
    readonly base = generateId(),
  ) {}

  get key(): string {
    return `media/${this.base}`;
  }

  /** Moves a local file in, and gives its address. */
  async addFile(name: string, localFile: string): Promise<string> {
    const key = `${this.key}/${name}`;
    await this.files.put(key, localFile);
    return this.files.publicUrl(key);
  }

  async addBytes(name: string, bytes: Uint8Array): Promise<string> {
    const localFile = join(this.scratch, name);
    await writeFile(localFile, bytes);
    return this.addFile(name, localFile);
  }

  discard(): Promise<void> {
    return this.files.remove(this.key);
  }
}
