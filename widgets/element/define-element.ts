import { attributeOf, type PropertyKinds } from './widget-element.ts';

type Instance = HTMLElement & { attributeChangedCallback(): void };
type ElementClass = (new () => Instance) & { properties: PropertyKinds };

/** Gives a class the properties that it declares, and registers it unless the tag is taken. */
export function defineElement(tag: string, elementClass: ElementClass): void {
  if (customElements.get(tag)) return;
  for (const [name, kind] of Object.entries(elementClass.properties)) {
    Object.defineProperty(elementClass.prototype, name, accessorFor(name, kind));
  }
  customElements.define(tag, elementClass);
}

function accessorFor(
  name: string,
  kind: PropertyKinds[string],
): PropertyDescriptor & ThisType<Instance> {
  const attribute = attributeOf(name);
  const objects = new WeakMap<Instance, unknown>();
  return {
    get(): unknown {
      if (kind === 'object') return objects.get(this);
      return kind === 'flag' ? this.hasAttribute(attribute) : (this.getAttribute(attribute) ?? '');
    },
    set(value: unknown): void {
      if (kind === 'object') {
        objects.set(this, value);
        this.attributeChangedCallback();
      } else if (kind === 'flag') {
        // Frameworks pass a bare attribute as an empty string.
        this.toggleAttribute(attribute, Boolean(value) || value === '');
      } else if ((value ?? '') === '') {
        this.removeAttribute(attribute);
      } else {
        this.setAttribute(attribute, `${value}`);
      }
    },
  };
}
