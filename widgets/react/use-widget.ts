import {
  createElement,
  type ReactNode,
  type Ref,
  type RefObject,
  useImperativeHandle,
  useLayoutEffect,
  useRef,
} from 'react';
import { defineWidgets } from '../define-widgets.ts';
import type { PropertyKinds } from '../element/widget-element.ts';
import type { ElementOf, WidgetTag } from '../tags.ts';
import { type Connection, useConnection } from './provider.ts';
import { type SortedProps, sortProps } from './sort-props.ts';
import { useServerRendered } from './use-server-rendered.ts';

type ElementRef = RefObject<ElementOf<WidgetTag> | null>;

/**
 * Renders an element. Its properties and listeners are set here, because React leaves them out
 * when it hydrates.
 */
export function useWidget<Tag extends WidgetTag>(
  tag: Tag,
  kinds: PropertyKinds,
  { ref, ...props }: Connection & { ref?: Ref<ElementOf<Tag>> },
): ReactNode {
  const element = useRef<ElementOf<Tag>>(null);
  const connection = useConnection(props);
  const isServerRendered = useServerRendered();
  // The element may start before React reaches it, and then has only its HTML to go by.
  const host = isServerRendered ? hostOf(connection) : connection.host;
  const { attributes, properties, listeners } = sortProps({ ...props, ...connection, host }, kinds);

  useLayoutEffect(() => defineWidgets(), []);
  useProperties(element, properties);
  useListeners(element, listeners);
  useImperativeHandle(ref, () => element.current as ElementOf<Tag>, []);

  // An element that has started has attributes of its own, such as `state`.
  return createElement(tag as string, {
    ...attributes,
    ref: element,
    suppressHydrationWarning: true,
  });
}

export function hostOf({ host, client }: Connection): string | undefined {
  return client?.backend.host ?? host;
}

function useProperties(element: ElementRef, properties: SortedProps['properties']): void {
  const applied = useRef<SortedProps['properties']>({});
  useLayoutEffect(() => {
    for (const name of Object.keys({ ...applied.current, ...properties })) {
      if (element.current && properties[name] !== applied.current[name])
        Reflect.set(element.current, name, properties[name]);
    }
    applied.current = properties;
  });
}

function useListeners(element: ElementRef, listeners: SortedProps['listeners']): void {
  const hasListened = useRef(false);
  useLayoutEffect(() => {
    const attached = new AbortController();
    for (const [name, listener] of Object.entries(listeners))
      element.current?.addEventListener(name, listener, { signal: attached.signal });

    // On a page that hydrates in parts, it can have become ready with nobody listening.
    if (!hasListened.current && element.current?.state === 'ready')
      element.current.dispatchEvent(new CustomEvent('storylens-ready'));
    hasListened.current = true;

    return () => attached.abort();
  });
}
