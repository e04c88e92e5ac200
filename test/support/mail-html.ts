import { parse } from 'parse5';

function nodesUnder(node) {
  return [node, ...(node.childNodes ?? []).flatMap(nodesUnder)];
}

/** A document as a browser's parser reads it. */
export function readHtml(html: string) {
  const nodes = nodesUnder(parse(html));
  const elements = nodes
    .filter(({ tagName }) => tagName)
    .map((node) => ({
      tag: node.tagName,
      ...Object.fromEntries(node.attrs.map(({ name, value }) => [name, value])),
      text: nodesUnder(node)
        .map(({ value = '' }) => value)
        .join(''),
    }));
  const all = (tag: string) => elements.filter((element) => element.tag === tag);

  return {
    elements,
    all,
    /** What a reader sees, which the preheader is not. */
    text: all('table')[0]?.text,
    links: all('a').map(({ href }) => href),
    /** Everything but the words: each element, the names of its attributes, and all CSS. */
    skeleton: elements.map(({ text, ...element }) => [
      element.tag,
      Object.keys(element),
      element.tag === 'style' ? text : element.style,
    ]),
  };
}
