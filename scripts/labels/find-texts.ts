import ts from 'typescript';

export interface Texts {
  /** What a page can replace. */
  labels: string[];
  /** What would be drawn without passing through `t`. */
  escapes: string[];
}

/** Starts as a sentence or a name does, and is no identifier such as `NotAllowedError`. */
const PROSE = /^(?:[A-Z](?:[a-z]+\b|\d?$| )|QR |{\w+}[ ,])/;
const SPOKEN_ATTRIBUTES = /^(label|aria-label|aria-description|placeholder|title|alt)$/;
/** Their texts are translated where they are shown. */
const CARRIERS = /^(StorylensError|invalidField|refusal|sentences\.push)$/;

/** A programmer's error, and the names of files. */
const NOT_FOR_READING = /^(Error|File|captureFrame)$/;

/** The expression whose value a text may become, past conditions and fallbacks. */
function outermost(node: ts.Node): ts.Node {
  const { parent } = node;
  const isChoice =
    ts.isConditionalExpression(parent) ||
    ts.isParenthesizedExpression(parent) ||
    (ts.isBinaryExpression(parent) && /^(\?\?|\|\||&&)$/.test(parent.operatorToken.getText()));
  return isChoice ? outermost(parent) : node;
}

function kindOf(node: ts.Node, text: string): keyof Texts | undefined {
  const value = outermost(node);
  const user = value.parent;
  const call = ts.isCallOrNewExpression(user) ? user : undefined;
  const callee = call?.expression.getText() ?? '';
  if (/(^|\.)t$/.test(callee)) return text && call?.arguments?.[0] === value ? 'labels' : undefined;

  const isSpoken = ts.isJsxAttribute(user) && SPOKEN_ATTRIBUTES.test(user.name.getText());
  if (isSpoken && text) return 'escapes';
  const isCompared = ts.isBinaryExpression(user) && /==/.test(user.operatorToken.getText());
  if (!PROSE.test(text) || isCompared || NOT_FOR_READING.test(callee)) return undefined;

  const isDrawn =
    ts.isJsxAttribute(user) ||
    ts.isJsxExpression(user) ||
    ts.isBinaryExpression(user) ||
    (call && !CARRIERS.test(callee)) ||
    (ts.isPropertyAssignment(user) && /aria-|^title/.test(user.name.getText()));
  return isDrawn ? 'escapes' : 'labels';
}

/** The texts for people in one source file. */
export function findTexts(fileName: string, source: string): Texts {
  const texts: Texts = { labels: [], escapes: [] };

  function visit(node: ts.Node): void {
    if (ts.isJsxText(node) && /\p{L}/u.test(node.text)) texts.escapes.push(node.text.trim());
    if (ts.isStringLiteralLike(node)) {
      const kind = kindOf(node, node.text);
      if (kind) texts[kind].push(node.text);
    }
    if (ts.isTemplateExpression(node)) {
      const parts = [node.head, ...node.templateSpans.map(({ literal }) => literal)];
      const text = parts.map((part) => part.text).join('{}');
      if (/^[A-Z][a-z]+ | [a-z]+ [a-z]+/.test(text)) texts.escapes.push(text);
    }
    ts.forEachChild(node, visit);
  }

  visit(ts.createSourceFile(fileName, source, ts.ScriptTarget.Latest, true));
  return texts;
}
