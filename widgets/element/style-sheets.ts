const sheets = new Map<string, CSSStyleSheet>();

/** Constructed sheets are parsed once for all instances, and no page's policy forbids them. */
export function adoptStyles(root: ShadowRoot, css: string): void {
  // A sheet serves only the document whose window made it, and an element can move to another.
  const { CSSStyleSheet } = root.ownerDocument.defaultView ?? window;
  let sheet = sheets.get(css);
  if (!(sheet instanceof CSSStyleSheet)) {
    sheet = new CSSStyleSheet();
    sheet.replaceSync(css);
    sheets.set(css, sheet);
  }
  if (!root.adoptedStyleSheets.includes(sheet)) root.adoptedStyleSheets.push(sheet);
}
