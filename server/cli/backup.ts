import { existsSync } from 'node:fs';
import { resolve, sep } from 'node:path';
import { copyData } from '../adapters/copy-data.ts';
import { databaseFile, filesFolder, reasonFor } from '../adapters/data-folder.ts';
import { StartupError } from '../startup-error.ts';

export async function backUp(dataFolder: string, folder: string): Promise<string> {
  if (!hasData(dataFolder))
    throw new StartupError(`There is no data in ${dataFolder}. Check STORYLENS_DATA.`);
  if (hasData(folder)) throw new StartupError(`${folder} holds data already. Name a new folder.`);
  return `Backed up ${await copy(dataFolder, folder)} to ${folder}.`;
}

export async function restore(dataFolder: string, folder: string): Promise<string> {
  if (!hasData(folder)) throw new StartupError(`There is no finished backup in ${folder}.`);
  if (hasData(dataFolder)) {
    throw new StartupError(
      `${dataFolder} holds data already. Stop the server and move that folder away, or set STORYLENS_DATA to a new one.`,
    );
  }
  return `Restored ${await copy(folder, dataFolder)} to ${dataFolder}.`;
}

function hasData(folder: string): boolean {
  return existsSync(databaseFile(folder));
}

async function copy(from: string, to: string): Promise<string> {
  if (`${resolve(to)}${sep}`.startsWith(`${resolve(filesFolder(from))}${sep}`))
    throw new StartupError(`${to} is among the files to be copied. Name another folder.`);

  try {
    const { documents, files } = await copyData(from, to);
    return `${documents} documents and ${files} files`;
  } catch (error) {
    if (error instanceof StartupError) throw error;
    throw new StartupError(`Cannot copy ${from} to ${to}: ${reasonFor(error)}.`);
  }
}
