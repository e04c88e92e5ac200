/** For a property that has an effect whenever it is set. */
export function setChanged<Name extends keyof HTMLElement>(
  element: HTMLElement,
  property: Name,
  value: HTMLElement[Name],
): void {
  if (element[property] !== value) element[property] = value;
}
