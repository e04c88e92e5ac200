export const ID = /^\s*[\da-f]{32}\s*$/i;
export const SCOPED_ID = /^\s*[\da-f]{32}[./][\da-f]{32}\/?\s*$/i;
export const STORY_CODE = /^[a-z\d -]{3,24}$/i;
/** A flag is on whatever it says, which `open="false"` cannot have meant. */
export const FLAG = /^(?!false)/i;

/** Tells the page's developer what is wrong with an attribute. The words come only when needed. */
export function complain(element: Element, name: string): undefined {
  const value = element.getAttribute(name);
  import('./explain-attribute.ts').then(
    ({ explainAttribute }) => explainAttribute(element, name, value),
    () => undefined,
  );
}

/** Complains of the attributes that are set and do not fit their shapes. */
export function checkAttributes(element: Element, shapes: Record<string, RegExp>): void {
  for (const [name, shape] of Object.entries(shapes)) {
    const value = element.getAttribute(name);
    if (value && !shape.test(value)) complain(element, name);
  }
}
