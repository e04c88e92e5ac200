export interface Token {
  text: string;
  /** Where it begins. */
  index: number;
  kind?: string;
}

const KINDS = {
  comment: /\/\/ .*/,
  key: /"[\w-]+"(?=: )|\b\w+(?=: )/,
  // Only within a line, so that a shell's quoted block of JSON is coloured as JSON.
  text: /"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'|https?:\S+/,
  value: /\b(?:\d[\d.]*|true|false)\b/,
  keyword: /\b(?:curl|import|from|const|await)\b/,
};

const NAMED = Object.entries(KINDS).map(([kind, { source }]) => `(?<${kind}>${source})`);
const TOKEN = new RegExp([...NAMED, /\w+|\s+|./.source].join('|'), 'g');

/** Enough for the samples' JSON, shell and TypeScript. Joined, the tokens are the source again. */
export function tokensOf(source: string): Token[] {
  return [...source.matchAll(TOKEN)].map(({ 0: text, index, groups = {} }) => ({
    text,
    index,
    kind: Object.keys(KINDS).find((kind) => groups[kind]),
  }));
}
