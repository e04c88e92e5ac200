import { readFile } from 'node:fs/promises';
import type { FastifyInstance } from 'fastify';
import { FONT_IDS, type FontId, fontFolder, fontSheetPath } from '../../sdk/model/kits/fonts.ts';
import { fontFile, WEIGHTS } from '../kits/font-files.ts';
import { nothingHere } from './error-reply.ts';

/** Their names have no hash, and a release may bring a newer cut of a font. */
const CACHING = 'public, max-age=604800';
const FILE_NAME = new RegExp(`^[a-z-]+-(${WEIGHTS.join('|')})-normal\\.woff2?$`);

interface FontRoute {
  Params: { font: string; name: string };
}

function knownFont(name: string): FontId {
  const font = FONT_IDS.find((id) => id === name);
  if (!font) throw nothingHere();
  return font;
}

/** The fonts that a kit can choose. A browser fetches only the alphabets that a page uses. */
export function addFontRoutes(app: FastifyInstance): void {
  app.get<FontRoute>(fontSheetPath(':font'), async (request, reply) => {
    const font = knownFont(request.params.font);
    const sheets = WEIGHTS.map((weight) => readFile(fontFile(font, `${weight}.css`), 'utf8'));
    const sheet = (await Promise.all(sheets)).join('\n');
    return reply.type('text/css; charset=utf-8').header('cache-control', CACHING).send(sheet);
  });

  app.get<FontRoute>(`${fontFolder(':font')}/files/:name`, (request, reply) => {
    const { font, name } = request.params;
    if (!FILE_NAME.test(name)) throw nothingHere();
    const folder = fontFile(knownFont(font), 'files');
    return reply.header('cache-control', CACHING).sendFile(name, folder, { cacheControl: false });
  });
}
