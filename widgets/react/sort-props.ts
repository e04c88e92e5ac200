import { attributeOf, type PropertyKinds } from '../element/widget-element.ts';

export interface SortedProps {
  /** What HTML can hold, and React renders. */
  attributes: Record<string, unknown>;
  /** What only a script can set. */
  properties: Record<string, unknown>;
  /** By the event's name. */
  listeners: Record<string, EventListener>;
}

export function sortProps(props: object, kinds: PropertyKinds): SortedProps {
  const sorted: SortedProps = { attributes: {}, properties: {}, listeners: {} };
  for (const [name, value] of Object.entries(props)) {
    const [, event] = /^on([A-Z]\w*)$/.exec(name) ?? [];
    if (event) {
      if (value) sorted.listeners[`storylens-${event.toLowerCase()}`] = value;
    } else if (kinds[name] === 'object') {
      sorted.properties[name] = value;
    } else {
      sorted.attributes[kinds[name] ? attributeOf(name) : name] = value;
    }
  }
  return sorted;
}
