import ts from 'typescript';
import type { Schema } from '../../sdk/model/reference/json-schema.ts';
import type { Prose } from '../../server/reference/contract-description.ts';

/** A comment's words. Its lines are joined, and its paragraphs kept. */
function textOf(parts: ts.SymbolDisplayPart[] | undefined): string {
  const paragraphs = ts.displayPartsToString(parts).split(/\n\s*\n/);
  return paragraphs.map((text) => text.replace(/\s+/g, ' ').trim()).join('\n\n');
}

export function tagsOf(symbol: ts.Symbol, name: string): string[] {
  const tags = symbol.getJsDocTags().filter((tag) => tag.name === name);
  return tags.map(({ text }) => textOf(text));
}

export function jsonTagsOf(symbol: ts.Symbol, name: string): unknown[] {
  return tagsOf(symbol, name).map((json) => {
    try {
      return JSON.parse(json);
    } catch {
      throw new Error(`The @${name} of ${symbol.name} must be JSON, and is: ${json}`);
    }
  });
}

/** The first sentence is a title, and so loses its full stop. */
export function proseOf(symbol: ts.Symbol, checker: ts.TypeChecker): Prose {
  const text = textOf(symbol.getDocumentationComment(checker));
  const [, summary = symbol.name, description = ''] = /^(.+?)\.(?:\s+|$)(.*)/s.exec(text) ?? [];
  return { summary, description };
}

/** What a comment adds to the schema of a field or a type. */
export function annotationsOf(symbol: ts.Symbol, checker: ts.TypeChecker): Schema {
  const description = textOf(symbol.getDocumentationComment(checker));
  const examples = jsonTagsOf(symbol, 'example');
  const [format] = tagsOf(symbol, 'format');
  return {
    ...(description && { description }),
    ...(format && { format }),
    ...(examples.length > 0 && { examples }),
  };
}
