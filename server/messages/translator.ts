import { existsSync, readFileSync } from 'node:fs';
import { type Catalogue, cataloguePath } from '../../sdk/model/messages/catalogue.ts';
import { languageOf } from '../../sdk/model/messages/languages.ts';
import { type Translate, translateWith } from '../../sdk/model/messages/translate.ts';
import { packageFile } from '../package-files.ts';

const catalogues = new Map<string, Catalogue>();

/** For one reader of a mail, a page or a print. The server itself has no current language. */
export function translatorFor(locale?: string): Translate {
  const language = languageOf(locale);
  if (!language) return translateWith();
  return translateWith(({ id }) => catalogueAt(cataloguePath(language, id))[id], locale);
}

function catalogueAt(path: string): Catalogue {
  const catalogue = catalogues.get(path) ?? readCatalogue(packageFile('dist', 'embed', path));
  catalogues.set(path, catalogue);
  return catalogue;
}

function readCatalogue(file: string): Catalogue {
  return existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')) : {};
}
